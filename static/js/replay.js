// Buttons and keys step through a replay, and the address follows so that it can be shared.

const KEYS = { ArrowLeft: "earlier", ArrowRight: "later", Home: "first", End: "last" };
const { last } = document.getElementById("replay").dataset;
const failed = document.getElementById("failed");
const shownTurn = () => Number(document.getElementById("replay").dataset.turn);
// Counted here, so that presses made while a turn is on its way are not lost.
let wanted = shownTurn();

function step(name) {
  const next = Math.max(0, Math.min({ first: 0, earlier: wanted - 1, later: wanted + 1, last }[name], last));
  if (next === wanted) return;
  wanted = next;
  const swap = { source: "#stage", target: "#stage", select: "#replay" };
  htmx.ajax("GET", `${location.pathname}?turn=${wanted}`, swap).catch(() => {}); // The next listener reports it.
}

document.getElementById("stage").addEventListener("htmx:afterRequest", ({ detail: { successful, xhr } }) => {
  failed.hidden = Boolean(successful) || xhr.status === 429;
  if (!successful) wanted = shownTurn();
  history.replaceState(null, "", `?turn=${shownTurn()}`);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest(".stepper a");
  if (!button || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(button.id);
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(KEYS[event.key]);
});
