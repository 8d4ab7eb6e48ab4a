// The table works without any of this. There are no rules here: the server renders every state.

import { showNewChat } from "./chat.js";
import { keepPlace } from "./continuity.js";
import { keepFresh } from "./freshness.js";

const live = document.getElementById("live");
keepFresh(live);
keepPlace(live);
showNewChat();

// The answer to a click can arrive before the second half of a double click, which would then press
// whatever has taken the button's place.
live.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button, label[for]")) event.preventDefault();
});
