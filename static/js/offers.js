// Keeps the table's offer out of the way during a turn, and asks for a new one when the turn is over.

export function showOffersBetweenTurns(live) {
  const slot = document.getElementById("offers");
  if (!slot) return;
  // The number of the turn in which the player can spare a moment, if they can.
  const pause = () => live.firstElementChild.dataset.pause;
  let before = pause();

  live.addEventListener("htmx:afterSwap", () => {
    const now = pause();
    const mayHaveChanged = !before || (now !== before && slot.querySelector(".table-offer"));
    if (now && mayHaveChanged) htmx.trigger("#offer", "refresh");
    slot.hidden = !now;
    before = now;
  });
}
