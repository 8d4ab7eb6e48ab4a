// Share opens the device's own share sheet, or else copies the result. With no script, it shows the text to copy.

export function offerSharing() {
  // On the document, because the result arrives in a swap.
  document.addEventListener("click", async (event) => {
    if (!event.target.closest("#share-button")) return;
    event.preventDefault();
    const box = document.getElementById("share-text");
    if (!(await isTakenByDevice(box.value))) copy(box);
  });
}

export async function isTakenByDevice(text) {
  try {
    await navigator.share({ text }); // eslint-disable-line -- Where it is missing, the text is copied.
    return true;
  } catch (error) {
    return error.name === "AbortError"; // The player closed the sheet.
  }
}

function copy(box) {
  const [label] = box.labels;
  box.parentNode.classList.add("shown");
  box.parentNode.scrollIntoView({ block: "nearest" });
  box.focus();
  box.setSelectionRange(0, box.value.length);
  // The clipboard API needs https, which a site on a home network does not have.
  if (document.execCommand("copy")) label.textContent = label.dataset.copied;
}
