// A tap on a folded meld shows it whole, unless the tap plays cards on it. Without this, the tap opens every meld.

import { closeDialog, openDialog } from "./dialogs.js";
import { selectedBoxes } from "./selection.js";

const isFolded = (meld) => meld.querySelector(".tucked") && Number(getComputedStyle(meld).getPropertyValue("--fold"));

export function openFoldedMelds(live) {
  const dialog = document.getElementById("peek");
  const take = dialog.querySelector(".go");
  let meld;

  live.addEventListener("click", (event) => {
    const tapped = event.isTrusted && event.target.closest("a.meld, button.meld");
    if (!tapped) return;
    const playsCards = tapped.matches("button") && (selectedBoxes().length || !isFolded(tapped));
    if (playsCards) return;
    meld = tapped;
    // A meld that is lit with nothing selected can take a closed pile.
    take.hidden = !meld.matches(".fits");
    event.preventDefault();
    event.stopImmediatePropagation();
    const whole = Object.assign(document.createElement("div"), { className: "meld" });
    whole.append(...[...meld.querySelectorAll(".fan, .ribbon")].map((part) => part.cloneNode(true)));
    dialog.firstElementChild.replaceChildren(whole);
    openDialog(dialog);
  });

  dialog.addEventListener("click", (event) => {
    if (event.detail > 1) return;
    closeDialog(dialog);
    if (event.target === take) meld.click();
  });
}
