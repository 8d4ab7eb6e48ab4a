// A tap on a folded meld shows it whole, unless the tap plays cards on it. Without this, the tap opens every meld.

import { closeDialog, openDialog } from "./dialogs.js";
import { selectedBoxes } from "./selection.js";

const isFolded = (meld) => meld.querySelector(".tucked") && Number(getComputedStyle(meld).getPropertyValue("--fold"));

export function openFoldedMelds(live) {
  const dialog = document.getElementById("peek");

  live.addEventListener("click", (event) => {
    const meld = event.target.closest("a.meld, button.meld");
    if (!meld) return;
    const isMove = meld.matches("button") && (selectedBoxes().length || meld.matches(".fits") || !isFolded(meld));
    if (isMove) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const whole = Object.assign(document.createElement("div"), { className: "meld" });
    whole.append(...[...meld.querySelectorAll(".fan, .ribbon")].map((part) => part.cloneNode(true)));
    dialog.firstElementChild.replaceChildren(whole);
    openDialog(dialog);
  });

  dialog.addEventListener("click", () => closeDialog(dialog));
}
