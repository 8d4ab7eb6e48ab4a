// Comforts for every page. None is needed in order to play.

import "./buttons.js";
import { cutDecks } from "./cuts.js";
import { showPlayers } from "./players.js";
import { renewIfLost } from "./subscriptions.js";
import { followTopics } from "./topics.js";

followTopics();
showPlayers();
cutDecks();
if ("signedIn" in document.body.dataset) renewIfLost().catch(() => {}); // The next page tries again.

const plainTitle = document.title.replace(/^\(\d+\) /, "");
document.addEventListener("htmx:afterSettle", () => {
  // The header leaves out the game on the page, whose table says whether it waits.
  const turns = document.getElementById("turns");
  const count = turns && Number(turns.dataset.count) + document.querySelectorAll("#table[data-my-clock]").length;
  document.title = count ? `(${count}) ${plainTitle}` : plainTitle;
});

// Counted from when the time was shown, because a phone's own clock may be wrong.
const endings = new WeakMap();
setInterval(() => {
  for (const clock of document.querySelectorAll("time[data-seconds]")) {
    if (!endings.has(clock)) endings.set(clock, Date.now() + clock.dataset.seconds * 1000);
    const seconds = Math.max(0, Math.round((endings.get(clock) - Date.now()) / 1000));
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.textContent = clock.textContent.replace(/\d+:\d\d/, shown);
    clock.classList.toggle("near", seconds <= Number(clock.dataset.warning));
  }
}, 250);

// One request too many changes nothing on the page, so whatever was typed or selected is still there.
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const banner = document.getElementById("too-often");
  if (xhr.status !== 429) return;
  Object.assign(banner, { textContent: xhr.responseText, hidden: false });
  setTimeout(() => (banner.hidden = true), 8000);
});

// The menu is a <details>, which by itself stays open until its own button is pressed again.
document.addEventListener("click", (event) => {
  if (!event.target.closest(".menu summary")) document.querySelector(".menu")?.removeAttribute("open");
});

const zone = document.querySelector("input[type=hidden][name=time_zone]");
if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

// Back would otherwise lead a visitor to the browser's question about sending a refused form again.
if (!("signedIn" in document.body.dataset) && document.querySelector(".errorlist")) history.replaceState(null, "", location.href);

// A refused form comes back at its top, where it would look saved.
document.querySelector(".errorlist, main .banner.error:not([hidden])")?.scrollIntoView({ block: "center" });
