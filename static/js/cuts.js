// Cuts the deck at random unless the player has typed a cut, and remembers it so that the site cannot claim another.

import { recall, remember } from "./storage.js";

const MOST_REMEMBERED = 200;
const remembered = () => recall("cuts") ?? [];

function cutIn(form) {
  const box = form.elements.cut;
  if (!box) return;
  const random = () => [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0"));
  box.value = box.value.trim().replace(/\s+/g, " ") || random().join("");
  const made = { cut: box.value, commitment: box.dataset.commitment };
  remember("cuts", [made, ...remembered()].slice(0, MOST_REMEMBERED));
}

export function cutDecks() {
  document.addEventListener("submit", ({ target }) => cutIn(target), { capture: true });

  // Whoever opened the table sees its commitment only now, and so cuts only now.
  for (const form of document.querySelectorAll("form[data-cut-now]")) {
    cutIn(form);
    fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)), redirect: "manual", keepalive: true });
  }

  for (const list of document.querySelectorAll("[data-cuts-of]")) {
    const { cutsOf } = list.dataset;
    const mine = remembered().filter(({ commitment }) => !commitment || commitment === cutsOf).map(({ cut }) => cut);
    for (const mark of list.querySelectorAll("[data-cut]")) mark.hidden = !mine.includes(mark.dataset.cut);
  }
}
