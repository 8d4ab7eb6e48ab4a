// The server sizes the cards for six shapes of screen. On a screen between them, this trims whatever does not fit.

const SQUEEZES = [0.94, 0.88, 0.82, 0.76, 0.7, 0.62];
const USUAL_TEXT_PX = 16;

const overflows = (board) => board.offsetHeight > parseFloat(getComputedStyle(board).minHeight) + 1;

export function squeeze(board) {
  if (!board) return;
  board.style.removeProperty("--squeeze");
  // Whoever has enlarged their text, or opened every meld, would rather scroll.
  const isTextEnlarged = parseFloat(getComputedStyle(document.documentElement).fontSize) > USUAL_TEXT_PX;
  if (isTextEnlarged || board.matches(".spread")) return;
  for (const factor of SQUEEZES) {
    if (!overflows(board)) return;
    board.style.setProperty("--squeeze", factor);
  }
  if (overflows(board)) board.style.removeProperty("--squeeze"); // Small cards that still scroll help nobody.
}

export function keepInSight(live) {
  function fit() {
    // Where there is no svh, vh counts the room under the browser's bars too.
    const root = document.documentElement;
    if (!CSS.supports("height", "100svh")) root.style.setProperty("--screen", `${root.clientHeight}px`);
    squeeze(live.querySelector(".board"));
  }

  live.addEventListener("htmx:afterSwap", fit);
  addEventListener("resize", fit);
  // A chat that opens beside the table changes its width, and not the window's.
  let width;
  new ResizeObserver(() => {
    if (live.offsetWidth !== width) requestAnimationFrame(fit);
    width = live.offsetWidth;
  }).observe(live);
  fit();
}
