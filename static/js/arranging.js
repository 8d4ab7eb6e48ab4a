// The player's own order of cards. The page moves them at once, and then tells the server.

import { announce } from "./announcing.js";
import { csrfHeaders } from "./csrf.js";

export const heldCards = () => [...document.querySelectorAll("#live label.held")];
const valuesOf = (labels) => labels.map((label) => label.control.value);
const table = () => document.getElementById("table");

// The order that was last made here, and when the server had it. An answer that was asked for earlier is behind it.
let made = null;
let saving = Promise.resolve();

function save() {
  const hand = document.querySelector("#live .hand");
  const { form } = hand.querySelector("input");
  hand.dataset.arranged = "";
  if (!table().dataset.game) return; // The lesson stores nothing.
  const order = { deal: table().dataset.deal, cards: valuesOf(heldCards()), savedAt: Infinity };
  const body = new URLSearchParams({ tool: "arrange", deal: order.deal });
  for (const card of order.cards) body.append("card", card);
  made = order;
  // One at a time, so that the latest arrives last.
  saving = saving.then(async () => {
    if (made !== order) return;
    const request = { method: "POST", headers: csrfHeaders(), body, keepalive: true };
    const answer = await fetch(form.getAttribute("action"), request).catch(() => null);
    if (answer?.ok) order.savedAt = performance.now();
    else document.getElementById("failed").hidden = false;
  });
}

// Cards that are not in `cards` go last.
function showInOrder(cards) {
  const rest = heldCards();
  const placed = cards.flatMap((card) => {
    const index = valuesOf(rest).indexOf(card);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  document.querySelector("#live .hand")?.append(...placed, ...rest);
}

// `to` counts the places that the other cards leave.
export function moveCard(from, to) {
  const labels = heldCards();
  const [label] = labels.splice(from, 1);
  if (!label || to < 0 || to > labels.length || to === from) return;
  const hadFocus = label.contains(document.activeElement);
  label.parentNode.insertBefore(label, labels[to] ?? null);
  if (hadFocus) label.control.focus({ preventScroll: true });
  const { moved } = document.getElementById("announcer").dataset;
  const words = { card: label.querySelector(".card").getAttribute("aria-label"), place: to + 1, places: labels.length + 1 };
  announce(moved.replace(/{(\w+)}/g, (_whole, name) => words[name]));
  save();
}

export function keepArrangement(live) {
  let askedAt;
  let unplayed;

  live.addEventListener("htmx:beforeSend", ({ detail: { requestConfig } }) => {
    askedAt = performance.now();
    const sent = requestConfig.verb === "post" ? requestConfig.formData : new FormData();
    const isSort = sent.has("tool") && sent.get("tool") !== "hint";
    if (isSort) made = null;
    const playsCards = /meld|add|discard/.test(sent.get("action"));
    unplayed = playsCards && valuesOf(heldCards().filter((label) => !label.control.checked));
  });

  live.addEventListener("htmx:afterSwap", ({ detail: { xhr } }) => {
    const isBehind = made?.deal === table().dataset.deal && made.savedAt > askedAt;
    const shown = valuesOf(heldCards()).join();
    if (isBehind) showInOrder(made.cards);
    const isArranged = isBehind || live.querySelector(".hand[data-arranged]");
    if (!isArranged || !unplayed || xhr.status !== 200 || !shown) return;
    // Of two equal cards, the server cannot tell which was played.
    showInOrder(unplayed);
    if (valuesOf(heldCards()).join() !== shown) save();
  });
}
