// Flies the cards of the player's own move, once the server has accepted it.

import { FLIGHT_MS, fly, isStill, place, stage } from "./motion.js";
import { sound } from "./sound.js";

const MOST_IN_FLIGHT = 4;
const rectangleOf = (element) => element?.getBoundingClientRect();

function show({ action, cards, from }) {
  if (isStill()) return sound("card");
  if (action === "draw" || action === "take") {
    const fresh = [...stage().querySelectorAll(".fresh .card")];
    const faces = action === "take" ? fresh.slice(-MOST_IN_FLIGHT) : [];
    fly(faces, rectangleOf(place(action === "take" ? "pile" : "stock")), rectangleOf(fresh[0]));
    for (const card of fresh) card.animate({ opacity: [0, 0, 1] }, FLIGHT_MS);
  } else if (cards.length && action !== "undo") {
    const number = action.match(/\d+$/)?.[0] ?? -1;
    const meld = [...stage().querySelectorAll(".ours .meld")].at(number);
    fly(cards, from, rectangleOf(action === "discard" ? place("pile") : meld));
  }
}

export function showOwnMoves(live) {
  let pressed;

  live.addEventListener("submit", ({ submitter }) => {
    // Cards that were dragged are there already.
    const cards = document.body.matches(".dragging") ? [] : [...live.querySelectorAll(".hand :checked + .card")];
    pressed = submitter?.name === "action" && { action: submitter.value, cards, from: rectangleOf(cards[0]) };
  }, { capture: true });

  live.addEventListener("htmx:afterSettle", ({ detail: { xhr, requestConfig } }) => {
    if (xhr.status !== 200) sound("refused");
    else if (requestConfig.verb === "post" && pressed) show(pressed);
    if (requestConfig.verb === "post") pressed = undefined;
  });
}
