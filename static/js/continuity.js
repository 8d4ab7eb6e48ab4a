// Carries what the player was doing across a swap of the table.

export function keepPlace(live) {
  let before;
  let sent = [];
  const all = (selector) => [...live.querySelectorAll(selector)];

  live.addEventListener("htmx:beforeSend", ({ detail }) => {
    sent = detail.requestConfig.verb === "post" ? all(".hand :checked") : [];
  });

  live.addEventListener("htmx:beforeSwap", () => {
    const focused = document.activeElement;
    before = {
      // Of the cards that were sent, the server decides which stay selected.
      selected: all(".hand :checked").filter((box) => !sent.includes(box)),
      scroll: scrollY,
      hadEnded: Boolean(live.querySelector(".ended")),
      folds: all("details[id]").map(({ id, open }) => [id, open]),
      hadFocus: live.contains(focused),
      focusedCard: focused.name === "card" ? focused.value : "",
      focusedIndex: all(".hand input").indexOf(focused),
    };
  });

  live.addEventListener("htmx:afterSwap", () => {
    for (const { value } of before.selected) {
      const box = live.querySelector(`.hand [value="${value}"]:not(:checked)`);
      if (box) box.checked = true;
    }
    for (const [id, open] of before.folds) document.getElementById(id)?.toggleAttribute("open", open);
    const hasJustEnded = live.querySelector(".ended") && !before.hadEnded;
    scrollTo(0, hasJustEnded ? 0 : before.scroll);
    if (before.hadFocus && !live.contains(document.activeElement)) {
      const boxes = all(".hand input");
      const sameCard = boxes.find(({ value }) => value === before.focusedCard);
      const nearest = boxes[Math.min(Math.max(before.focusedIndex, 0), boxes.length - 1)];
      const sheet = live.querySelector(".last-deal[open] summary");
      (sheet ?? sameCard ?? nearest ?? live.querySelector(".result button"))?.focus({ preventScroll: true });
    }
    const { address } = live.firstElementChild.dataset;
    if (address) history.replaceState(null, "", address);
    // With enlarged text the page scrolls, and a message may lie outside the screen.
    live.querySelector("[data-first]")?.closest(".board").scrollIntoView({ block: "end" });
  });
}
