// Tells a screen reader what has changed on the table.

// A new node, so that the same refusal twice is read twice.
export const announce = (text) => document.getElementById("announcer").replaceChildren(text);

function newsOn(live) {
  const sheet = live.querySelector(".last-deal[open]");
  const firstOnly = live.querySelectorAll("[data-first]");
  const all = [...(sheet ?? live).querySelectorAll("[data-announce]")];
  const parts = firstOnly.length ? [...firstOnly] : all.filter((part) => sheet || !part.closest(".last-deal"));
  const texts = parts.map((part) => part.dataset.announce || part.textContent.trim().replace(/\s+/g, " "));
  // A warning may repeat the latest step.
  return texts.filter((text, index) => !texts.slice(0, index).some((earlier) => earlier.includes(text))).join(" ");
}

export function announceChanges(live) {
  let sortedBy;

  live.addEventListener("submit", ({ submitter }) => {
    sortedBy = submitter?.id === "sort" && submitter.textContent.trim().replace(/\s+/g, " ");
  }, { capture: true });

  live.addEventListener("htmx:afterSwap", ({ detail: { requestConfig } }) => {
    announce((requestConfig.verb === "post" && sortedBy) || newsOn(live));
  });
  live.addEventListener("sheet-shut", () => announce(newsOn(live)));
}
