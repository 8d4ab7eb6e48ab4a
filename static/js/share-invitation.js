// Passes a table's link on: through the device's share sheet where it has one, or as a QR code.

import { isTakenByDevice } from "./share.js";

function showShareButton() {
  const button = document.getElementById("share-invitation");
  if (button && "share" in navigator) button.hidden = false;
}

// All on the document, because a swap can bring another link.
showShareButton();
document.addEventListener("htmx:afterSwap", showShareButton);
document.addEventListener("click", ({ target }) => {
  const button = target.closest("#share-invitation");
  if (button) isTakenByDevice(button.dataset.message);
});
document.addEventListener(
  "toggle",
  ({ target }) => target.matches("#qr-code[open]") && target.scrollIntoView({ block: "center" }),
  { capture: true },
);
