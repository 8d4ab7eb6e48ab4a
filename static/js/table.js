// The table works without any of this. There are no rules here: the server renders every state.

import { announceChanges } from "./announcing.js";
import { keepArrangement } from "./arranging.js";
import { startChat } from "./chat.js";
import { keepPlace } from "./continuity.js";
import { csrfHeaders } from "./csrf.js";
import { allowDragging } from "./drag.js";
import { keepInSight } from "./fitting.js";
import { keepFresh } from "./freshness.js";
import { listenForKeys } from "./keys.js";
import { keepSheetShut } from "./last_deal.js";
import { showOffersBetweenTurns } from "./offers.js";
import { paceMoves } from "./pacing.js";
import { openFoldedMelds } from "./peek.js";
import { guardMoves } from "./selection.js";
import { offerSharing } from "./share.js";
import { ignoreStrayTaps, showWhenBusy } from "./taps.js";

const live = document.getElementById("live");
live.classList.add("scripted");
live.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.headers, csrfHeaders()));
keepFresh(live);
keepArrangement(live); // Before the selection is put back, since it may move the cards.
keepPlace(live);
keepSheetShut(live);
showOffersBetweenTurns(live);
announceChanges(live);
keepInSight(live);
ignoreStrayTaps(live);
showWhenBusy(live);
openFoldedMelds(live);
guardMoves(live);
paceMoves(live);
allowDragging(live);
listenForKeys();
startChat();
offerSharing();
