// Starts a chat that is part of its page: the waiting room's, or the chat page.

import { startChat } from "./chat.js";

document.getElementById("chat").hidden = false;
startChat();
