// Keeps the table's offer out of the way during a turn, and asks for a new one when the turn is over,
// unless the server has said that it is settled.

import { THIS_TAB, recall, remember } from "./storage.js";
import { canPush, subscribe } from "./subscriptions.js";

const REPEAT_AFTER_MS = 3_600_000;

export function showOffersBetweenTurns(live) {
  const slot = document.getElementById("offers");
  if (!slot) return;
  // Names the turn in which the player can spare a moment, if they can.
  const pause = () => live.firstElementChild.dataset.pause;
  let before = pause();

  live.addEventListener("htmx:afterSwap", () => {
    const now = pause();
    if (now !== before) putAwayPassing(slot);
    const mayHaveChanged = !before || (now !== before && slot.querySelector(".table-offer"));
    const isSettled = slot.querySelector("[data-settled]:not(.htmx-request)");
    if (now && mayHaveChanged && !isSettled) htmx.trigger("#offer", "refresh");
    slot.classList.toggle("mid-turn", !now);
    before = now;
  });

  showPassing(slot);
  slot.addEventListener("htmx:afterSettle", () => showPassing(slot));
  slot.addEventListener("click", (event) => {
    if (event.target.closest("[data-dismisses]")) putAwayPassing(slot);
    else subscribeFirst(event);
  });
}

// A passing offer stays true for as long as people play, so it is shown for one turn, and then not for an hour.
function showPassing(slot) {
  const offer = slot.querySelector("[data-passing]");
  if (offer) offer.hidden = Date.now() - recall(offer.dataset.passing, THIS_TAB) < REPEAT_AFTER_MS;
}

function putAwayPassing(slot) {
  const offer = slot.querySelector("[data-passing]:not([hidden])");
  if (!offer) return;
  remember(offer.dataset.passing, Date.now(), THIS_TAB);
  offer.hidden = true;
}

// The form goes either way, and the next page offers whatever is left. A second tap sends it without waiting.
async function subscribeFirst(event) {
  const button = event.target.closest("[data-subscribes]");
  if (!button || !canPush) return;
  event.preventDefault();
  delete button.dataset.subscribes;
  await subscribe().catch(() => {});
  button.click();
}
