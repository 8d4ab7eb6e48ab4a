// A player's picture opens their card in a window. Without this, it leads to their profile, which has the same buttons.

import { closeDialog, openDialog } from "./dialogs.js";

export function showPlayers() {
  const dialog = document.getElementById("player");
  document.addEventListener("click", async (event) => {
    if (event.target === dialog || event.target.closest("[data-close]")) closeDialog(dialog);
    const link = event.target.closest("a.player");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    dialog.replaceChildren();
    await htmx.ajax("GET", link.href, { source: dialog, target: dialog }).catch(() => {});
    if (dialog.firstElementChild) openDialog(dialog);
    else location.assign(link.href);
  });
}
