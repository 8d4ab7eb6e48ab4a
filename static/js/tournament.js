// Winds a timer's ring down with its figures, keeps a refresh from disturbing the reader, and offers their table.

setInterval(() => {
  for (const timer of document.querySelectorAll(".timer[data-whole]")) {
    const [minutes, seconds] = timer.querySelector("time").textContent.split(":").map(Number);
    const share = Math.min(1, (minutes * 60 + seconds) / timer.dataset.whole);
    timer.querySelector("[pathLength]").setAttribute("stroke-dasharray", `${(share * 100).toFixed(1)} 100`);
  }
}, 1000);

let unfolded = [];
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A swap would close a phone's keyboard, so news waits unless it takes the field away.
  const field = document.activeElement;
  const isInUse = field.matches("input[id]:not([readonly]), select[id]") && detail.target.contains(field);
  if (isInUse && detail.serverResponse.includes(`id="${field.id}"`)) detail.shouldSwap = false;
  unfolded = [...document.querySelectorAll("details[id][open]")].map((details) => details.id);
});
document.addEventListener("htmx:afterSwap", () => {
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
});

// Where the page has its own button to the table, the site's banner would only repeat it.
let offeredTable = document.getElementById("go-to-table")?.href;
function offerTableOnce() {
  const button = document.getElementById("go-to-table");
  const banner = document.getElementById("your-table");
  if (banner) banner.hidden = Boolean(button);
  // The focus brings a new table into view, and has a screen reader announce it.
  if (button && button.href !== offeredTable) button.focus();
  offeredTable = button?.href;
}
offerTableOnce();
document.addEventListener("htmx:afterSettle", offerTableOnce);
