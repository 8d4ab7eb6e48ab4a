// Shows what changed between two tables: the player's own move at once, and the others' one step at a time.
// The server never waits for this, and any tap or key skips it.

import { FLIGHT_MS, celebrate, fly, isStill, place } from "./motion.js";
import { sound } from "./sound.js";

const STEP_MS = 720;
const rectangleOf = (element) => element?.getBoundingClientRect();
// A finished table has no seats.
const whereIs = (name) => rectangleOf(place(name) ?? document.querySelector(".theirs"));

export function paceMoves(live) {
  const caption = document.getElementById("caption");
  const all = (selector) => [...live.querySelectorAll(selector)];
  const runs = () => new Map(all(".tag").map((tag) => [tag.parentNode.dataset.place + tag.textContent, tag]));
  const flights = () => all("[data-flight]").map((line) => ({ ...line.dataset, line }));
  const lastFlight = () => Math.max(-1, ...flights().map(({ flight }) => Number(flight)));

  let queue = [];
  let timer;
  let seen = { deal: live.firstElementChild.dataset.deal, flight: lastFlight(), runs: runs() };
  let pressed;
  let wasMyTurn = Boolean(live.querySelector(".my-turn"));

  // Cards wait out of sight until the step that plays them has been acted out.
  function conceal() {
    const waiting = new Set(queue.map(({ flight }) => flight));
    for (const card of all("[data-step]")) card.style.opacity = waiting.has(card.dataset.step) ? 0 : "";
    for (const tag of all(".tag")) tag.style.opacity = tag.parentNode.querySelector("[data-step][style*=opacity]") ? 0 : "";
    for (const [key, tag] of runs()) {
      if (tag.style.opacity || seen.runs.has(key)) continue;
      seen.runs.set(key, tag);
      celebrate(tag);
    }
  }

  function actOutNext() {
    const next = queue[0];
    for (const seat of all(".acting")) seat.classList.remove("acting");
    caption.hidden = !next;
    if (!next) return rest();
    caption.textContent = next.line.firstChild.textContent;
    place(next.from.startsWith("seat") ? next.from : next.to)?.classList.add("acting");
    const cards = [...(next.line.querySelector("template")?.content.children ?? [])];
    fly(cards, whereIs(next.from), whereIs(next.to));
    timer = setTimeout(() => {
      queue.shift();
      conceal();
      timer = setTimeout(actOutNext, STEP_MS - FLIGHT_MS);
    }, FLIGHT_MS);
  }

  function rest() {
    timer = undefined;
    live.classList.remove("pacing");
    if (live.querySelector(".won") && !seen.hasWon) sound("win");
    seen.hasWon = Boolean(live.querySelector(".won"));
    const isMyTurn = Boolean(live.querySelector(".my-turn"));
    if (isMyTurn && !wasMyTurn) sound("turn");
    wasMyTurn = isMyTurn;
  }

  function skip() {
    if (!timer) return;
    clearTimeout(timer);
    queue = [];
    conceal();
    actOutNext();
  }

  function showOwnMove({ action, cards, from }) {
    const fresh = all(".fresh .card");
    if (action === "draw" || action === "take") {
      fly(action === "take" ? fresh.slice(-4) : [], rectangleOf(place(action === "take" ? "pile" : "stock")), rectangleOf(fresh[0]));
      if (!isStill()) for (const card of fresh) card.animate({ opacity: [0, 0, 1] }, FLIGHT_MS);
    } else if (cards.length && action !== "undo") {
      const number = action.match(/\d+$/)?.[0] ?? -1;
      fly(cards, from, rectangleOf(action === "discard" ? place("pile") : all(".ours .meld").at(number)));
    }
  }

  live.addEventListener("submit", ({ submitter }) => {
    // Cards that were dragged are there already.
    const cards = document.body.matches(".dragging") ? [] : all(".hand :checked + .card");
    pressed = submitter?.name === "action" && { action: submitter.value, cards, from: rectangleOf(cards[0]) };
  }, { capture: true });

  live.addEventListener("htmx:afterSettle", ({ detail: { xhr, requestConfig } }) => {
    const { deal } = live.firstElementChild.dataset;
    if (xhr.status !== 200) sound("refused");
    else if (requestConfig.verb === "post" && pressed) showOwnMove(pressed);
    if (requestConfig.verb === "post") pressed = undefined;
    if (!live.querySelector(".my-turn")) wasMyTurn = false;

    if (deal !== seen.deal) {
      seen = { deal, flight: lastFlight(), runs: runs() };
      skip();
    }
    if (!isStill()) queue.push(...flights().filter(({ flight }) => Number(flight) > seen.flight));
    seen.flight = Math.max(seen.flight, lastFlight());
    conceal();
    // The pause lets the player's own card land first. A result waits for the move that brought it.
    const isPaced = queue.length > 0 || (Boolean(live.querySelector(".ended")) && !isStill());
    if (isPaced) live.classList.add("pacing");
    timer ??= setTimeout(actOutNext, isPaced ? STEP_MS : 0);
  });

  addEventListener("pointerdown", skip);
  addEventListener("keydown", skip);
}
