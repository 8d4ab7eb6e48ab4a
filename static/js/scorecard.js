// The page behind a table's QR code: sums as they are typed, and refreshes that never disturb a player.

import { figureIn, written } from "./figures.js";

const TIME_TO_LOOK_MS = 1500;

function addUp() {
  for (const side of document.querySelectorAll("[data-side]")) {
    const boxes = [...side.querySelectorAll(".figure")].map((box) => [box.querySelector("[type=text]"), box.querySelector("[type=checkbox]").checked]);
    const sum = boxes.reduce((total, box) => total + figureIn(...box), 0);
    side.querySelector("output").textContent = boxes.some(([input]) => input.value) ? `= ${written(sum)}` : "";
  }
}
addUp();
document.addEventListener("input", ({ target }) => {
  target.form?.setAttribute("data-in-use", "");
  addUp();
});

// The keypad's Go would send half a deal.
document.addEventListener("keydown", (event) => {
  const boxes = [...document.querySelectorAll("#deal [type=text]")];
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
});

// A form that someone has typed in stays. If it is outdated when sent, the server shows both sets of figures.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id !== "figures") return;
  const isSame = detail.fragment.querySelector("#figures")?.dataset.stamp === detail.target.dataset.stamp;
  const isInUse = Boolean(detail.target.querySelector("[data-in-use]"));
  detail.shouldSwap = !isSame && !isInUse;
  if (isInUse && !isSame) document.getElementById("discard").hidden = false;
});

// Figures that arrive under a finger must not take a tap that was meant for something else.
let version = document.getElementById("scorecard").dataset.version;
document.addEventListener("htmx:afterSwap", () => {
  addUp();
  const scorecard = document.getElementById("scorecard");
  if (scorecard.dataset.version === version) return;
  version = scorecard.dataset.version;
  const buttons = scorecard.querySelectorAll("#claim button");
  for (const button of buttons) button.disabled = true;
  setTimeout(() => buttons.forEach((button) => (button.disabled = false)), TIME_TO_LOOK_MS);
  if (!document.querySelector("[data-in-use]")) scrollTo(0, 0);
});
