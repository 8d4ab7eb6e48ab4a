// Carries what the player was doing across a swap of the table, and tells a screen reader what changed.

export function keepPlace(live) {
  let before;

  live.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const focused = document.activeElement;
    before = {
      // After a move, the server decides what stays selected.
      selected: detail.requestConfig.verb === "get" ? [...live.querySelectorAll(".hand :checked")] : [],
      scroll: live.querySelector("#felt")?.scrollTop ?? 0,
      shutSheet: live.querySelector(".last-deal:not([open])")?.id,
      usedKeyboard: live.contains(focused) && focused.matches(":focus-visible"),
      focusedCard: focused.name === "card" ? focused.value : "",
    };
  });

  live.addEventListener("htmx:afterSwap", () => {
    for (const { value } of before.selected) {
      const box = live.querySelector(`.hand [value="${value}"]:not(:checked)`);
      if (box) box.checked = true;
    }
    live.querySelector("#felt")?.scrollTo({ top: before.scroll });
    if (before.shutSheet) document.getElementById(before.shutSheet)?.removeAttribute("open");
    if (before.usedKeyboard && !live.contains(document.activeElement)) {
      const sameCard = live.querySelector(`.hand [value="${before.focusedCard}"]`);
      (sameCard ?? live.querySelector(".hand input, .result button"))?.focus({ preventScroll: true });
    }
    const news = [...live.querySelectorAll("[data-announce]")].map((element) => element.textContent.trim());
    document.getElementById("announcer").textContent = news.join(" ");
  });
}
