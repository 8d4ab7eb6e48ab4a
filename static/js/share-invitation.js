// Passes a table's link on: through the device's share sheet where it has one, or as a QR code.

import { isTakenByDevice } from "./share.js";

const button = document.getElementById("share-invitation");
if (button && "share" in navigator) {
  button.hidden = false;
  button.addEventListener("click", () => isTakenByDevice(button.dataset.message));
}

const code = document.getElementById("qr-code");
code?.addEventListener("toggle", () => code.open && code.scrollIntoView({ block: "center" }));
