// Turns the slides of the hall's screen, and keeps the screen awake.

const SLIDE_MS = 8000;

// Only a new heading, such as the next round's, sends the hall back to the first slide. A refresh does not.
let heading;
let since;
function turn() {
  const latest = document.querySelector("#screen > header > p").textContent;
  if (latest !== heading) [heading, since] = [latest, Date.now()];
  for (const pane of document.querySelectorAll(".pane")) {
    const slides = [...pane.children];
    const shown = Math.floor((Date.now() - since) / SLIDE_MS) % slides.length;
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
