// Carries what the player was doing across a swap of the table, and tells a screen reader what changed.

function announce(live) {
  const firstOnly = live.querySelectorAll("[data-first]");
  const parts = firstOnly.length ? firstOnly : live.querySelectorAll("[data-announce]");
  const news = [...parts].map((element) => element.dataset.announce || element.textContent.trim());
  // A new node, so that the same refusal twice is read twice.
  document.getElementById("announcer").replaceChildren(news.join(" "));
}

// A crowded felt opens at its near end, so it says when there is more above.
function watchFelt(live) {
  const felt = live.querySelector("#felt");
  if (!felt) return;
  const look = () => felt.classList.toggle("has-more", felt.scrollHeight - felt.clientHeight + felt.scrollTop > 16);
  felt.addEventListener("scroll", look, { passive: true });
  new ResizeObserver(look).observe(felt);
}

export function keepPlace(live) {
  let before;
  let sent = [];
  watchFelt(live);
  const all = (selector) => [...live.querySelectorAll(selector)];

  live.addEventListener("htmx:beforeSend", ({ detail }) => {
    sent = detail.requestConfig.verb === "post" ? all(".hand :checked") : [];
  });

  live.addEventListener("htmx:beforeSwap", () => {
    const focused = document.activeElement;
    before = {
      // Of the cards that were sent, the server decides which stay selected.
      selected: all(".hand :checked").filter((box) => !sent.includes(box)),
      scrolls: all("#felt, #log").map(({ id, scrollTop }) => [id, scrollTop]),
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
    for (const [id, top] of before.scrolls) document.getElementById(id)?.scrollTo({ top });
    if (before.hadFocus && !live.contains(document.activeElement)) {
      const boxes = all(".hand input");
      const sameCard = boxes.find(({ value }) => value === before.focusedCard);
      const nearest = boxes[Math.min(Math.max(before.focusedIndex, 0), boxes.length - 1)];
      (sameCard ?? nearest ?? live.querySelector(".result button"))?.focus({ preventScroll: true });
    }
    const { address } = live.firstElementChild.dataset;
    if (address) history.replaceState(null, "", address);
    watchFelt(live);
    announce(live);
  });
}
