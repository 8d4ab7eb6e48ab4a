// Sends lines without disturbing the box, and draws attention to new ones.

const SHOWN_MS = 8000;

export function startChat() {
  sendChat();
}

// The box empties at once and is never redrawn, so the next line can be typed and sent while one is on its way.
export function sendChat() {
  const form = document.getElementById("chat-form");
  if (!form) return;
  const box = form.elements.text;
  const waiting = [];

  function sendNext() {
    const request = { source: form, target: "#chat-refusal", swap: "outerHTML", values: waiting[0] };
    htmx.ajax("POST", form.action, request).catch(() => {}); // The afterRequest listener reports it.
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const phrase = event.submitter?.name === "phrase" ? event.submitter.value : "";
    const line = { phrase, text: phrase ? "" : box.value.trim() };
    if (!phrase && !line.text) return box.focus();
    const isDoubleTap = phrase && waiting.some((other) => other.phrase === phrase);
    if (isDoubleTap) return;
    if (!phrase) box.value = "";
    if (waiting.push(line) === 1) sendNext();
  });

  form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.status === 200) {
      waiting.shift();
      if (waiting.length) setTimeout(sendNext); // htmx is not yet done with this request.
      return;
    }
    // The lines behind it come back too, so that none arrives out of order.
    box.value = [...waiting.splice(0).map(({ text }) => text), box.value].filter(Boolean).join(" ");
    const isExplained = [422, 429].includes(xhr.status);
    if (!isExplained) document.getElementById("failed").hidden = false;
  });
}

// On a phone the chat is below the table, so a line not yet seen on this device also appears at the top.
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
}
