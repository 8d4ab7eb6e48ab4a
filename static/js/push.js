// Shows what this device can do about push: a button, an iPhone's steps, or neither.

import { Refusal, canPush, needsHomeScreen, subscribe } from "./subscriptions.js";

const button = document.getElementById("push-on");
const failed = document.getElementById("push-failed");

function showFailure(error) {
  if (error instanceof Refusal) failed.textContent = error.message;
  failed.hidden = false;
}

document.getElementById("push-unavailable").hidden = canPush || needsHomeScreen;
document.getElementById("home-screen").hidden = !needsHomeScreen;
button.hidden = !canPush;
button.addEventListener("click", () => subscribe().then(() => location.reload(), showFailure));
