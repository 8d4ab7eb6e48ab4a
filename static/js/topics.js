// An element with data-topic fetches itself again when the server has news on any of its topics.
// With data-except, it ignores what a move in that game has changed.

import { isSocketOpen, onCatchUp, onMessage } from "./socket.js";

const POLL_MS = 10_000;

// News that comes during a fetch is kept for the element that replaces this one.
const again = new Set();

function refresh(selector) {
  for (const element of document.querySelectorAll(selector)) {
    if (element.classList.contains("htmx-request")) again.add(element.id);
    else htmx.trigger(element, "refresh");
  }
}

export function followTopics() {
  onMessage(({ topic, game }) => topic && refresh(`[data-topic~="${topic}"]:not([data-except="${game}"])`));
  onCatchUp(() => refresh("[data-topic]"));
  document.addEventListener("htmx:afterSettle", () => {
    for (const id of [...again]) {
      again.delete(id);
      setTimeout(refresh, 0, `#${id}`);
    }
  });
  // A heartbeat tells the server that a player is still there, so a hidden page does not send one.
  setInterval(() => document.hidden || refresh(isSocketOpen() ? "[data-heartbeat]" : "[data-topic]"), POLL_MS);
}
