// Double taps, Copy buttons and Show buttons, on the site and in the admin.

import "./passwords.js";
import { recall, remember, THIS_TAB } from "./storage.js";

// A second tap on a slow form would cancel the first one's answer.
let lastSent = { at: -Infinity };
document.addEventListener("submit", (event) => {
  const method = event.submitter?.getAttribute("formmethod") ?? event.target.method;
  if (event.defaultPrevented || method !== "post") return;
  if (event.target === lastSent.form && event.timeStamp - lastSent.at < 3000) event.preventDefault();
  else lastSent = { form: event.target, at: event.timeStamp };
});

// On a quick one, it would land on the button that has taken the first one's place, and undo it.
document.addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest("form[method=post]:not([hx-post]) button")) return;
  const tap = { path: location.pathname, x: event.clientX, y: event.clientY, at: Date.now() };
  const last = recall("last tap", THIS_TAB);
  const isEcho = last?.path === tap.path && tap.at - last.at < 1000 && Math.hypot(tap.x - last.x, tap.y - last.y) < 20;
  if (isEcho && last.at < performance.timeOrigin + 100) event.preventDefault();
  else remember("last tap", tap, THIS_TAB);
});

function showCopyButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
}
showCopyButtons();
document.addEventListener("htmx:afterSwap", showCopyButtons);
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  document.getElementById(button.dataset.copy).select();
  // The clipboard API needs https, which a site on a home network does not have.
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
});
