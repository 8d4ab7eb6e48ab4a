// The arrow keys and the slider step through a replay, and the address follows so that it can be shared.

const KEYS = { ArrowLeft: "earlier", ArrowRight: "later", Home: "first", End: "last" };

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  document.querySelector(`a#${KEYS[event.key]}[href]`)?.click();
});

document.addEventListener("htmx:afterSettle", () => {
  history.replaceState(null, "", `?turn=${document.getElementById("replay").dataset.turn}`);
});
