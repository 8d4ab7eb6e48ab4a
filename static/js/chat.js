// On a phone the chat is below the table, so a new line also appears for a moment at the top.

const SHOWN_MS = 6000;

export function showNewChat() {
  const toast = document.getElementById("chat-toast");
  if (!toast) return;
  const latest = () => document.querySelector("#chat-lines [data-line]:last-child");
  let seen = latest()?.dataset.line;
  let timer;

  document.addEventListener("htmx:afterSettle", () => {
    const line = latest();
    if (!line || line.dataset.line === seen) return;
    seen = line.dataset.line;
    if (line.classList.contains("mine") || line.getBoundingClientRect().bottom <= innerHeight) return;
    toast.replaceChildren(...line.cloneNode(true).childNodes);
    toast.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (toast.hidden = true), SHOWN_MS);
  });
}
