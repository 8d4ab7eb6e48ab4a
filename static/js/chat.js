// Keeps a chat's lines, its unread count and its box in order, wherever the chat is shown.

import { offerSheet } from "./chat-sheet.js";
import { recall, remember, THIS_TAB } from "./storage.js";

const lines = () => document.getElementById("chat-lines");

export function startChat() {
  const chat = document.getElementById("chat");
  if (!chat) return;
  const button = document.getElementById("chat-button");
  const form = document.getElementById("chat-form");
  markRead(chat);
  announceLines();
  keepMenus(chat);
  reportFailures(chat);
  if (form) {
    sendChat(form);
    keepDraft(form);
  }
  if (button) countUnread(button);
  if (chat.matches(".chat-sheet")) offerSheet(chat, button);
}

// The server takes lines as read when they are fetched while on show: not in a shut sheet, nor further down the page.
function markRead(chat) {
  let isInSight = false;
  const isOnShow = () => isInSight && !document.hidden;

  function fetchUnread() {
    const isFetching = lines().classList.contains("htmx-request");
    if (isOnShow() && Number(lines().dataset.unread) && !isFetching) htmx.trigger(lines(), "refresh");
  }

  chat.addEventListener("htmx:configRequest", ({ detail }) => {
    if (isOnShow()) detail.headers["Chat-On-Show"] = "true";
  });
  chat.addEventListener("htmx:afterSettle", () => setTimeout(fetchUnread));
  new IntersectionObserver((changes) => {
    isInSight = changes.at(-1).isIntersecting;
    fetchUnread();
  }).observe(lines().parentNode);
}

function countUnread(button) {
  const badge = button.querySelector(".badge");
  document.addEventListener("htmx:afterSettle", () => {
    const { unread, label } = lines().dataset;
    badge.textContent = unread;
    badge.hidden = !Number(unread);
    button.setAttribute("aria-label", label);
  });
}

// The list is swapped whole, so as a live region it would be read out whole.
function announceLines() {
  const heard = () => [...lines().querySelectorAll(".heard")];
  const idOf = (line) => Number(line.dataset.line);
  const wordsOf = (line) => [...line.querySelectorAll("b, bdi, i")].map((part) => part.textContent).join(": ");
  let latest = Math.max(0, ...heard().map(idOf));

  document.addEventListener("htmx:afterSettle", () => {
    const news = heard().filter((line) => idOf(line) > latest);
    if (!news.length) return;
    latest = Math.max(...news.map(idOf));
    document.getElementById("chat-announcer").replaceChildren(news.map(wordsOf).join(" "));
  });
}

// One line's menu is open at a time, and a new line does not shut it.
function keepMenus(chat) {
  const scroller = chat.querySelector(".chat-scroller");
  let openId;
  let focusedId;

  chat.addEventListener("click", (event) => {
    const menu = event.target.closest(".chat-more summary")?.parentNode;
    if (!menu) return;
    event.preventDefault();
    openId = menu.open ? undefined : menu.id;
    for (const each of chat.querySelectorAll(".chat-more")) each.open = each.id === openId;
    menu.parentNode.scrollIntoView({ block: "nearest" });
  });
  chat.addEventListener("htmx:beforeSwap", () => (focusedId = document.activeElement.id));
  chat.addEventListener("htmx:afterSwap", () => {
    const menu = openId && document.getElementById(openId);
    if (!menu) return;
    menu.open = true;
    [...menu.querySelectorAll("[id]")].find(({ id }) => id === focusedId)?.focus({ preventScroll: true });
  });
  // The button that mutes or unmutes is about to go, and would take the focus with it.
  document.getElementById("chat-muting").addEventListener("htmx:beforeSend", () => {
    openId = undefined;
    scroller.focus();
  });
}

function reportFailures(chat) {
  for (const form of chat.querySelectorAll("form")) {
    form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
      const isAnswered = [200, 422, 429].includes(xhr.status);
      document.getElementById("chat-failed").hidden = isAnswered;
    });
  }
}

// The box empties at once and is never redrawn, so the next line can be typed and sent while one is on its way.
function sendChat(form) {
  const box = form.elements.text;
  const waiting = [];

  function sendNext() {
    const request = { source: form, target: "#chat-refusal", swap: "outerHTML", values: waiting[0] };
    htmx.ajax("POST", form.action, request).catch(() => {}); // reportFailures shows it.
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const phrase = event.submitter?.name === "phrase" ? event.submitter.value : "";
    const line = { phrase, text: phrase ? "" : box.value.trim() };
    if (!phrase && !line.text) return box.focus();
    const isDoubleTap = phrase && waiting.some((other) => other.phrase === phrase);
    if (isDoubleTap) return;
    if (!phrase) box.value = "";
    lines().parentNode.scrollTop = 0; // The list is laid out from its end.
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
  });

  // A tap on Send leaves the focus in the box, so that a phone's keyboard stays up.
  document.getElementById("chat-send").addEventListener("mousedown", (event) => event.preventDefault());
}

// A half-typed line outlasts a reload, and the move from the waiting room to its game.
function keepDraft(form) {
  const box = form.elements.text;
  const key = `chat draft ${form.dataset.draft}`;
  if (!box.value) box.value = recall(key, THIS_TAB) ?? "";
  addEventListener("pagehide", () => remember(key, box.value, THIS_TAB));
}
