// Keeps the table current. The server answers 204 when it already is, so asking too often costs little.

import { isSocketOpen, onCatchUp, onNotice } from "./socket.js";

const POLL_MS = 5000;

export function keepFresh(live) {
  const table = () => live.firstElementChild;
  const offline = document.getElementById("offline");
  const failed = document.getElementById("failed");
  let newestHeardOf = 0;
  let requests = 0;

  const isBehind = () => newestHeardOf > Number(table().dataset.version);
  const refresh = () => requests === 0 && htmx.trigger(table(), "refresh");

  onCatchUp(refresh);
  addEventListener("offline", () => (offline.hidden = false));
  addEventListener("online", () => (offline.hidden = true));
  onNotice(({ game, version, topic }) => {
    if (game === table().dataset.game) newestHeardOf = Math.max(newestHeardOf, version);
    if (isBehind() || topic === "clocks") refresh();
  });

  live.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    let wasAborted = false;
    requests += 1;
    xhr.addEventListener("abort", () => (wasAborted = true));
    xhr.addEventListener("loadend", () => {
      requests -= 1;
      if (wasAborted) return;
      const isUnreachable = [0, 502, 503, 504].includes(xhr.status);
      const wasAnswered = [200, 204, 409, 422].includes(xhr.status);
      offline.hidden = !isUnreachable;
      failed.hidden = isUnreachable || wasAnswered || xhr.status === 429;
      // A notice may have come while this request was on its way.
      if (wasAnswered && isBehind()) setTimeout(refresh, requestConfig.verb === "get" ? 100 : 0);
    });
  });

  // A notice can be lost, so a page that is waiting also asks now and then.
  setInterval(() => {
    const mayBeBehind = !isSocketOpen() || !offline.hidden || "waiting" in table().dataset;
    if (mayBeBehind && !document.hidden) refresh();
  }, POLL_MS);
}
