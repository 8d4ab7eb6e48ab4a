// Hands a new personal link to the device's share sheet, where there is one.

const button = document.getElementById("send-link");

if (button && "share" in navigator) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.share({ url: document.getElementById("link").value }); // eslint-disable-line -- Tested above.
    } catch {
      // The player closed the sheet. Copy is still there.
    }
  });
}
