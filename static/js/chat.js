// On a phone the chat is below the table, so a line not yet seen on this device also appears at the top.

const SHOWN_MS = 8000;

export function showNewChat() {
  const toast = document.getElementById("chat-toast");
  if (!toast) return;
  const memory = `seen ${location.pathname}`;
  let timer;

  function showLatest() {
    const line = document.querySelector("#chat-lines [data-line]:last-child");
    if (!line || line.dataset.line === localStorage.getItem(memory) || document.hidden) return;
    localStorage.setItem(memory, line.dataset.line);
    if (line.classList.contains("mine") || line.getBoundingClientRect().bottom <= innerHeight) return;
    toast.replaceChildren(...line.cloneNode(true).childNodes);
    toast.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (toast.hidden = true), SHOWN_MS);
  }

  document.addEventListener("htmx:afterSettle", showLatest);
  showLatest();

  for (const failure of ["htmx:responseError", "htmx:sendError"]) {
    document.addEventListener(failure, ({ target, detail }) => {
      if (target.matches("#chat form") && detail.xhr.status !== 429) document.getElementById("failed").hidden = false;
    });
  }
}
