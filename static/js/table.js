// The table works without any of this. There are no rules here: the server renders every state.

import { sendChat, showNewChat } from "./chat.js";
import { keepPlace } from "./continuity.js";
import { allowDragging } from "./drag.js";
import { keepFresh } from "./freshness.js";
import { listenForKeys } from "./keys.js";
import { paceMoves } from "./pacing.js";
import { guardMoves } from "./selection.js";
import { ignoreStrayTaps, showWhenBusy } from "./taps.js";

const live = document.getElementById("live");
keepFresh(live);
keepPlace(live);
ignoreStrayTaps(live);
showWhenBusy(live);
guardMoves(live);
paceMoves(live);
allowDragging(live);
listenForKeys();
sendChat();
showNewChat();
