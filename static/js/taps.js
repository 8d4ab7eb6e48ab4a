// Keeps a stray tap from playing a move, and shows when a slow answer is holding up the next tap.

import { THIS_TAB, recall, remember } from "./storage.js";

const MOVE_CONTROLS = "button[name=action], label[for]";

// Undo and Sort may be pressed again sooner than the other buttons.
const TOOL_REPEAT_MS = 350;
// A finger's second tap comes later than a mouse's second click, and browsers do not count it as one.
const FINGER_REPEAT = { ms: 700, px: 30 };
// One that is later still may be meant, so it is let through, and a discard or a take asks first.
const ECHO_MS = 2000;
const SLOW_MS = 400;

// A tap that skips a closing turn takes its table away, and must not press what was hidden under it.
const isCovered = () => Boolean(document.querySelector(".board.closing"));

let tap = {};

export const isEcho = () => Boolean(tap.isEcho);

// The answer to a tap can arrive before its repeat, which would then press whatever has taken the button's place.
// And a tap that skips the others' turns comes before the player has seen what lies on the table.
export function ignoreStrayTaps(live) {
  let lastClickAt = 0;

  // A discard may lead to the next game, whose buttons then lie under the same finger. Each page counts time from zero.
  const carried = recall("tap before this table", THIS_TAB);
  if (carried) tap = { ...carried, timeStamp: carried.at - performance.timeOrigin };
  live.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    if (!xhr.getResponseHeader("HX-Redirect")) return;
    remember("tap before this table", { ...tap, at: performance.timeOrigin + tap.timeStamp }, THIS_TAB);
  });

  addEventListener("pointerdown", ({ pointerType, timeStamp, clientX: x, clientY: y }) => {
    const pause = timeStamp - tap.timeStamp;
    const isSameSpot = Math.hypot(x - tap.x, y - tap.y) < FINGER_REPEAT.px;
    const isFingerRepeat = pointerType !== "mouse" && isSameSpot && pause < FINGER_REPEAT.ms && tap.hasPressed;
    const isEcho = isSameSpot && pause < ECHO_MS;
    tap = { timeStamp, x, y, isFingerRepeat, isEcho, isSkip: live.matches(".pacing"), isBlind: isCovered() };
  }, { capture: true }); // Before the same tap ends the pacing.
  addEventListener("keydown", () => (tap = {}), { capture: true });

  live.addEventListener("click", (event) => {
    const control = event.target.closest(tap.isBlind ? "*" : "button, label[for]");
    if (!event.detail || !control) return;
    const isDoubleClick = event.detail > 1;
    const isQuick = event.timeStamp - lastClickAt < TOOL_REPEAT_MS;
    const isRepeat = control.matches(".tool") ? isDoubleClick && isQuick : isDoubleClick || tap.isFingerRepeat;
    lastClickAt = event.timeStamp;
    tap.hasPressed = !isRepeat;
    const isSkip = tap.isBlind || (tap.isSkip && control.matches(MOVE_CONTROLS));
    if (!isRepeat && !isSkip) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}

export function showWhenBusy(live) {
  const sign = document.getElementById("busy");
  const dropped = document.getElementById("dropped");
  let sending;

  // Sort and Hint give way to whatever is pressed next. A move does not, since it may have been played already.
  live.addEventListener("submit", ({ submitter }) => {
    if (!sending || submitter?.hasAttribute("formmethod")) return;
    if (!sending.action) return sending.xhr.abort();
    sign.hidden = false;
    dropped.hidden = submitter?.value === sending.action; // The move that is on its way needs no second press.
  }, { capture: true });

  live.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post") return;
    sending = { xhr, action: requestConfig.formData.get("action") };
    const timer = setTimeout(() => (sign.hidden = false), SLOW_MS);
    xhr.addEventListener("loadend", () => {
      clearTimeout(timer);
      sending = undefined;
      sign.hidden = dropped.hidden = true;
    });
  });
}
