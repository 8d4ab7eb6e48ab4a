// Starts a chat that is part of its page: the waiting room's, or the chat page.

import { startChat } from "./chat.js";

const chat = document.getElementById("chat");
chat.hidden = false;
startChat();

document.getElementById("chat-button")?.addEventListener("click", (event) => {
  event.preventDefault();
  chat.scrollIntoView({ block: "center" });
  chat.querySelector(".chat-scroller").focus({ preventScroll: true });
});
