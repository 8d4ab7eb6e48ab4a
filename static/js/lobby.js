// The list of tables changes by itself, and a tap on a chair stakes coins. A table that has only just slid under the
// finger has not been read, so a tap on its chair opens its page, with its terms, and stakes nothing.

const READING_MS = 1500;

let placesBefore = new Map();
const movedAt = new Map();

const tiles = () => [...document.querySelectorAll("#lists .table-tile[id]")];
const placeOf = (tile) => {
  const { x, y } = tile.querySelector(".miniature").getBoundingClientRect();
  const chairs = [...tile.querySelectorAll("[name=seat]")].map((chair) => chair.value + chair.className);
  return [Math.round(x), Math.round(y), ...chairs].join();
};

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "lists") placesBefore = new Map(tiles().map((tile) => [tile.id, placeOf(tile)]));
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target.id !== "lists") return;
  for (const tile of tiles()) {
    if (placesBefore.get(tile.id) !== placeOf(tile)) movedAt.set(tile.id, Date.now());
  }
});

document.addEventListener("click", (event) => {
  const tile = event.target.closest("[name=seat]")?.closest(".table-tile");
  if (!tile || !movedAt.has(tile.id) || Date.now() - movedAt.get(tile.id) > READING_MS) return;
  event.preventDefault();
  location.assign(tile.querySelector("h3 a").href);
});
