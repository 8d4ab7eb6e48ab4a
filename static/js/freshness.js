// Keeps the table current. The server answers 204 when it already is, so asking too often costs little.

import { isSocketOpen, onCatchUp, onMessage } from "./socket.js";

// How long the table may go without asking the server.
const PATIENCE_MS = { cutOff: 5000, expecting: 12_000, otherwise: 60_000 };

// A new table would take the card from under the finger.
const isDragging = () => document.body.matches(".dragging");

export function keepFresh(live) {
  const table = () => live.firstElementChild;
  const offline = document.getElementById("offline");
  const failed = document.getElementById("failed");
  let newestHeardOf = 0;
  let requests = 0;
  let isRefreshOwed = false;
  let askedAt = Date.now();

  const isBehind = () => newestHeardOf > Number(table().dataset.version);

  function refresh() {
    isRefreshOwed = requests > 0 || isDragging();
    if (!isRefreshOwed) htmx.trigger(table(), "refresh");
  }

  onCatchUp(refresh);
  addEventListener("offline", () => (offline.hidden = false));
  addEventListener("online", () => (offline.hidden = true));
  onMessage(({ game, version, topic }) => {
    if (game === table().dataset.game) newestHeardOf = Math.max(newestHeardOf, version);
    if (topic === "clocks" || (isBehind() && requests === 0)) refresh();
  });

  live.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    let wasAborted = false;
    requests += 1;
    askedAt = Date.now();
    xhr.addEventListener("abort", () => (wasAborted = true));
    xhr.addEventListener("loadend", () => {
      requests -= 1;
      if (wasAborted) return;
      const isUnreachable = [0, 502, 503, 504].includes(xhr.status);
      const wasAnswered = [200, 204, 409, 422].includes(xhr.status);
      offline.hidden = !isUnreachable;
      failed.hidden = isUnreachable || wasAnswered || xhr.status === 429;
      // A message or a catch-up may have come while this request was on its way.
      if (wasAnswered && (isRefreshOwed || isBehind())) setTimeout(refresh, requestConfig.verb === "get" ? 100 : 0);
    });
  });

  function patience() {
    if (!isSocketOpen() || !offline.hidden) return PATIENCE_MS.cutOff;
    return "waiting" in table().dataset ? PATIENCE_MS.expecting : PATIENCE_MS.otherwise;
  }

  // A message is lost if its sender dies just after the move, so a quiet table also asks now and then.
  setInterval(() => {
    const isDue = Date.now() - askedAt >= patience() || (isRefreshOwed && requests === 0);
    if (isDue && !document.hidden) refresh();
  }, 500);
}
