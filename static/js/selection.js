// Lights up melds and asks before doubtful moves, from marks that the server rendered. No rules are here.

import { closeDialog, openDialog } from "./dialogs.js";
import { isEcho } from "./taps.js";

const SHORTEST_MELD = 3;
const words = (text = "") => text.split(" ");

export const selectedBoxes = () => [...document.querySelectorAll(".hand :checked")];
const selectedCards = () => selectedBoxes().map((box) => box.value);
const touches = (marks, cards) => marks === "*" || cards.some((card) => words(marks).includes(card));

// A mark is a card, or several that fit only together, or "-" where a closed pile's top card fits by itself.
function isMet(mark, cards) {
  return mark === "-" ? cards.length === 0 : mark.split("+").every((card) => cards.includes(card));
}

export function lightUpMelds() {
  const cards = selectedCards();
  for (const meld of document.querySelectorAll("[data-fits].meld")) {
    meld.classList.toggle("fits", words(meld.dataset.fits).some((mark) => isMet(mark, cards)));
  }
  labelButtons(cards);
}

// With too few cards for a new meld and one meld lit, a button that melds can only mean that meld.
function onlyLitMeld(button) {
  const fromHand = { meld: SHORTEST_MELD, "take meld": SHORTEST_MELD - 1 }[button?.value] ?? 0;
  const lit = document.querySelectorAll(".meld.fits");
  return selectedBoxes().length < fromHand && lit.length === 1 ? lit[0] : null;
}

// The gold goes to the button that suits the selection.
function labelButtons(cards) {
  const meld = document.getElementById("meld");
  if (!meld) return;
  const adds = Boolean(onlyLitMeld(meld));
  meld.textContent = adds ? meld.dataset.add : meld.dataset.new;
  if (document.querySelector(".suggested")) return; // A hint has said which.
  const discard = document.getElementById("discard");
  meld.classList.toggle("go", adds || cards.length > 1 || discard.disabled);
  discard.classList.toggle("go", !meld.matches(".go"));
}

function doubtAbout(button) {
  const boxes = selectedBoxes();
  if (button.id === "discard") return boxes.length === 1 && boxes[0].dataset.doubt;
  const { dirties, staysClean } = button.dataset;
  if (!dirties) return false;
  const cards = selectedCards().sort();
  return touches(dirties, cards) && !staysClean.split(",").includes(cards.join(" ") || "-") && "dirties";
}

// A second tap on the same spot may have been meant for the button that was there before. The lesson risks nothing.
function doubtAboutTap(button) {
  if (!isEcho() || button.closest(".lesson")) return false;
  if (button.id === "discard") return selectedBoxes().length === 1 && "discard";
  return button.value.startsWith("take") && "take";
}

export function guardMoves(live) {
  const dialog = document.getElementById("ask");
  let asked;
  let isConfirmed = false;

  live.addEventListener("click", (event) => {
    const button = event.target.closest("button[name=action]");
    const lit = onlyLitMeld(button);
    if (lit) {
      event.preventDefault();
      return lit.click();
    }
    const mayAsk = button && !isConfirmed && document.body.matches(".ask-first");
    const doubt = mayAsk && (doubtAbout(button) || doubtAboutTap(button));
    if (!doubt) return;
    event.preventDefault();
    asked = button;
    document.getElementById("ask-question").textContent = dialog.dataset[doubt];
    openDialog(dialog);
  });

  dialog.addEventListener("click", (event) => {
    const answer = event.target.closest("button");
    if (!answer || event.detail > 1) return;
    closeDialog(dialog);
    // If the table was drawn again meanwhile, the button is gone and nothing is played.
    isConfirmed = true;
    if (answer.value) asked.click();
    isConfirmed = false;
  });

  live.addEventListener("change", lightUpMelds);
  live.addEventListener("htmx:afterSettle", lightUpMelds);
  lightUpMelds();
}
