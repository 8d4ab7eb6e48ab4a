// The last deal's score sheet, which covers the new deal. Once it is shut, it stays shut in this tab.

import { THIS_TAB, recall, remember } from "./storage.js";

export const openSheet = () => document.querySelector(".last-deal[open]");

export function keepSheetShut(live) {
  const nameOf = (sheet) => `${location.pathname} ${sheet.id}`;
  const sheet = openSheet();
  if (sheet && recall("sheet shut", THIS_TAB) === nameOf(sheet)) sheet.open = false;

  live.addEventListener("click", ({ target }) => {
    const shut = target.closest(".last-deal summary")?.parentNode;
    if (!shut) return;
    remember("sheet shut", nameOf(shut), THIS_TAB);
    // It shuts once this click is over, and takes the focus with it.
    setTimeout(() => {
      live.querySelector(".hand input")?.focus({ preventScroll: true });
      live.dispatchEvent(new Event("sheet-shut"));
    });
  });
}
