// The page's one socket, on which the server says that something has changed. It never says what.

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 10_000;
const SUSPENDED = 4403;
const TOO_OFTEN = 4429;

const events = new EventTarget();
let socket;
let retryMs = FIRST_RETRY_MS;

export const isSocketOpen = () => socket?.readyState === WebSocket.OPEN;
export const onMessage = (listener) => events.addEventListener("message", (event) => listener(event.detail));
// Called whenever messages may have been missed.
export const onCatchUp = (listener) => events.addEventListener("catch-up", () => listener());

const catchUp = () => events.dispatchEvent(new Event("catch-up"));

function connect(watch) {
  socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws/?watch=${watch}`);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.catch_up) catchUp();
    else events.dispatchEvent(new CustomEvent("message", { detail: message }));
  };
  socket.onopen = () => {
    retryMs = FIRST_RETRY_MS;
    catchUp();
  };
  // After any close, a clean one too: the server ends every socket after a day.
  socket.onclose = ({ code }) => {
    if (code === SUSPENDED) return location.assign("/");
    if (code === TOO_OFTEN) retryMs = SLOWEST_RETRY_MS;
    setTimeout(connect, retryMs, watch);
    retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
  };
}

const { watch, signedIn } = document.body.dataset;
// Not before the page's other scripts have run, or they would miss the first catch-up and the first messages.
if (watch || signedIn !== undefined) addEventListener("DOMContentLoaded", () => connect(watch));

document.addEventListener("visibilitychange", () => document.hidden || catchUp());
addEventListener("pageshow", (event) => event.persisted && catchUp());
addEventListener("online", catchUp);
