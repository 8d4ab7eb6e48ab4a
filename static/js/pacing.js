// Shows what changed between two tables: the player's own move at once, and the others' one step at a time.
// The server never waits for this, and any tap or key skips it.

import { squeeze } from "./fitting.js";
import { openSheet } from "./last_deal.js";
import { FLIGHT_MS, STEP_MS, celebrate, fly, isStill, place, stage } from "./motion.js";
import { showOwnMoves } from "./own_moves.js";
import { sound } from "./sound.js";
import { closingSteps, lastShown, noteShown, stepsOfThisDeal } from "./steps.js";

const ENDING_MS = 2.5 * STEP_MS;
const whereIs = (name) => place(name)?.getBoundingClientRect();
const onStage = (selector) => [...stage().querySelectorAll(selector)];

export function paceMoves(live) {
  const caption = document.getElementById("caption");
  const table = () => live.firstElementChild;
  const { game } = table().dataset;
  const runKey = (ribbon) => ribbon.parentNode.dataset.place + ribbon.textContent;

  let queue = [];
  let timer;
  let closing;
  // The lesson has no game, and opens with nothing to act out.
  let queuedTo = game ? lastShown(game) : Math.max(0, ...stepsOfThisDeal(table()).map(({ mark }) => mark));
  let runs = new Set(onStage(".ribbon").map(runKey));
  let wasMyTurn = Boolean(live.querySelector(".my-turn"));
  let hasWon = Boolean(live.querySelector(".won"));

  // Lays the finished deal's table over the page while its steps are first in the queue.
  function setStage() {
    const scene = live.querySelector("#closing");
    const isWanted = Boolean(scene) && queue[0]?.deal === Number(scene.dataset.deal);
    if (isWanted === Boolean(closing)) return;
    closing?.remove();
    closing = isWanted ? scene.content.querySelector(".board").cloneNode(true) : undefined;
    if (!closing) return;
    live.after(closing);
    scrollTo(0, 0);
    squeeze(closing);
  }

  // Cards and words wait out of sight until the step that brings them has been acted out.
  function conceal() {
    setStage();
    const deal = closing ? queue[0].deal : Number(table().dataset.deal);
    const waiting = new Set(queue.filter((step) => step.deal === deal).map(({ flight }) => flight));
    for (const part of onStage("[data-step]")) part.classList.toggle("coming", waiting.has(part.dataset.step));
    for (const whole of onStage(".meld, .side")) whole.classList.toggle("growing", Boolean(whole.querySelector(".coming")));
    for (const card of onStage(".tucked")) card.classList.toggle("on-top", Boolean(card.nextElementSibling?.matches(".coming")));
    const shownRuns = onStage(".meld:not(.growing) .ribbon");
    shownRuns.filter((ribbon) => !runs.has(runKey(ribbon))).forEach(celebrate);
    runs = new Set(shownRuns.map(runKey));
  }

  // A new deal's first turns wait behind the last deal's score sheet.
  const hasStepToShow = () => queue.length > 0 && (Boolean(closing) || !openSheet());

  function say(text) {
    caption.hidden = !text;
    live.classList.toggle("captioned", Boolean(text));
    if (!text) return;
    caption.textContent = text;
    caption.style.top = `${stage().querySelector(".prompt")?.offsetTop ?? 0}px`;
  }

  function actOutNext() {
    for (const seat of document.querySelectorAll(".acting")) seat.classList.remove("acting");
    if (!hasStepToShow()) return rest();
    const [step] = queue;
    say(step.text);
    if (!step.isEnding) {
      place(step.from.startsWith("seat") ? step.from : step.to)?.classList.add("acting");
      fly(step.cards, whereIs(step.from), whereIs(step.to));
    }
    timer = setTimeout(() => {
      queue.shift();
      conceal();
      timer = setTimeout(actOutNext, step.isEnding ? 0 : STEP_MS - FLIGHT_MS);
    }, step.isEnding ? ENDING_MS : FLIGHT_MS);
  }

  function rest() {
    timer = undefined;
    say("");
    live.classList.remove("pacing");
    if (game && !document.hidden) noteShown(game, queue.length ? queue[0].mark - 1 : queuedTo);
    if (live.querySelector(".won") && !hasWon) sound("win");
    hasWon = Boolean(live.querySelector(".won"));
    const isMyTurn = Boolean(live.querySelector(".my-turn"));
    if (isMyTurn && !wasMyTurn) sound("turn");
    wasMyTurn = isMyTurn;
  }

  // The pause lets the player's own card land first.
  function start(pauseMs) {
    conceal();
    if (hasStepToShow()) live.classList.add("pacing");
    timer ??= setTimeout(actOutNext, hasStepToShow() ? pauseMs : 0);
  }

  function queueNews() {
    const steps = [...closingSteps(table()), ...stepsOfThisDeal(table())];
    // Whoever has drawn has seen the table, perhaps on another device.
    if (live.querySelector("#discard") || !steps.length) queue = [];
    else if (!isStill()) queue.push(...steps.filter(({ mark }) => mark > queuedTo));
    queue = queue.filter(({ deal }) => steps.some((step) => step.deal === deal));
    queuedTo = Math.max(queuedTo, ...steps.map(({ mark }) => mark));
    start(STEP_MS);
  }

  function replay(steps) {
    clearTimeout(timer);
    timer = undefined;
    queue = [...steps, ...queue.filter(({ mark }) => mark > steps[steps.length - 1].mark)];
    start(FLIGHT_MS);
  }

  live.addEventListener("htmx:afterSettle", () => {
    if (!live.querySelector(".my-turn")) wasMyTurn = false;
    live.parentNode.classList.toggle("is-over", table().matches(".ended"));
    queueNews();
  });
  showOwnMoves(live);

  live.addEventListener("click", ({ target }) => {
    if (target.closest("#replay")) replay(stepsOfThisDeal(table()));
    if (target.closest("#replay-closing")) replay(closingSteps(table()));
  });
  live.addEventListener("sheet-shut", () => start(FLIGHT_MS));

  // Skipping a closing turn leaves the next deal's turns to be shown.
  function skip() {
    if (!live.matches(".pacing")) return;
    const skipped = queue[0]?.deal;
    clearTimeout(timer);
    queue = queue.filter(({ deal }) => deal !== skipped);
    conceal();
    actOutNext();
  }
  addEventListener("pointerdown", skip);
  addEventListener("keydown", skip);

  // A page that opens in the background keeps its news until it is looked at.
  if (document.hidden) document.addEventListener("visibilitychange", queueNews, { once: true });
  else queueNews();
}
