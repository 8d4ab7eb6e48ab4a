// Offers push when the site is opened from an iPhone's Home Screen, which is the only place that can take it.

import { recall, remember } from "./storage.js";
import { SETTINGS, canPush, subscribe } from "./subscriptions.js";

const offer = document.getElementById("installed");
const [yes, no] = offer.querySelectorAll("button");

offer.hidden = !(navigator.standalone && canPush && Notification.permission === "default" && !recall("push declined"));
// After a failure, the settings have the same button, and say what went wrong with it.
yes.addEventListener("click", () => subscribe().then(() => location.reload(), () => location.assign(SETTINGS)));
no.addEventListener("click", () => {
  remember("push declined", true);
  offer.hidden = true;
});
