// Says at once that a chosen file is too large. Sending a video would take minutes, only to be refused.

for (const input of document.querySelectorAll("input[type=file][data-most-kb]")) {
  input.addEventListener("change", () => {
    const isTooLarge = input.files[0]?.size > input.dataset.mostKb * 1000;
    input.setCustomValidity(isTooLarge ? input.dataset.tooLarge : "");
    if (isTooLarge) input.reportValidity();
  });
}
