// Turns the slides of the hall's screen, and keeps the screen awake.

const SLIDE_MS = 8000;

// The clock picks the slide, so that a refresh does not send the hall back to the first.
function turn() {
  for (const pane of document.querySelectorAll(".pane")) {
    const slides = [...pane.children];
    const shown = Math.floor(Date.now() / SLIDE_MS) % slides.length;
    for (const [index, slide] of slides.entries()) slide.hidden = index !== shown;
  }
}
turn();
setInterval(turn, 250);
document.addEventListener("htmx:afterSwap", turn);

// A browser may refuse, to save a battery.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {}); // eslint-disable-line -- Tested with “?.”.
stayAwake();
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
