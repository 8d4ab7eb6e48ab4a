// The steps that a table can act out, read from its log, and how many of them this device has shown.

import { recall, remember } from "./storage.js";

// A step's mark counts through the whole game: the deal's number in the millions, and then the step within it.
const A_DEAL = 1_000_000;
const GAMES_REMEMBERED = 100;

function stepsIn(root, deal) {
  return [...root.querySelectorAll("[data-flight]")].map((line) => ({
    ...line.dataset,
    deal,
    mark: deal * A_DEAL + Number(line.dataset.flight),
    text: line.textContent.trim(),
    cards: [...(line.querySelector("template")?.content.children ?? [])],
  }));
}

export const stepsOfThisDeal = (table) => stepsIn(table, Number(table.dataset.deal));

// The latest finished deal's last round, and then a pause on why it ended.
export function closingSteps(table) {
  const scene = table.querySelector("#closing");
  if (!scene) return [];
  const deal = Number(scene.dataset.deal);
  const ending = { deal, mark: (deal + 1) * A_DEAL - 1, text: scene.dataset.reason, isEnding: true };
  return [...stepsIn(scene.content, deal), ending];
}

export const lastShown = (game) => new Map(recall("steps shown")).get(game) ?? 0;

export function noteShown(game, mark) {
  const others = (recall("steps shown") ?? []).filter(([each]) => each !== game);
  remember("steps shown", [[game, mark], ...others].slice(0, GAMES_REMEMBERED));
}
