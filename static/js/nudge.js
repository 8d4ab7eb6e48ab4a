// Shares the ready-made message to a slow player.

import { offerSharing } from "./share.js";

document.getElementById("share-button").hidden = false;
offerSharing();
