// A key presses the button that has it as its data-key. Arrows move among the cards, and with Shift they move a card.

import { heldCards, moveCard } from "./arranging.js";
import { openSheet } from "./last_deal.js";
import { lightUpMelds, selectedBoxes } from "./selection.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

function moveAmongCards(step) {
  const boxes = [...document.querySelectorAll(".hand input")];
  const at = boxes.indexOf(document.activeElement);
  boxes.at(at < 0 ? Math.min(step, 0) : (at + step) % boxes.length)?.focus();
}

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), textarea, select, dialog *");
    if (isTyping || openSheet() || event.ctrlKey || event.metaKey || event.altKey) return;
    const held = heldCards().indexOf(event.target.parentNode);
    if (event.key in ARROWS && event.shiftKey) {
      if (held >= 0) moveCard(held, held + ARROWS[event.key]);
    } else if (event.key in ARROWS) {
      moveAmongCards(ARROWS[event.key]);
    } else if (event.key === "Escape") {
      for (const box of selectedBoxes()) box.checked = false;
      lightUpMelds();
    } else if (event.key !== "Enter" || held < 0) { // Enter on a card would press a button that nobody chose.
      const button = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
      if (!button || event.repeat || !document.body.matches(".shortcuts")) return;
      button.click();
      if (button.matches("summary")) button.parentNode.scrollIntoView({ block: "nearest" });
    }
    event.preventDefault();
    if (document.body.matches(".shortcuts")) document.body.classList.add("keyboard");
  });
}
