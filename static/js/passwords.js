// The button that shows a password as it is typed, on the site and in the admin.

for (const button of document.querySelectorAll("[data-hide-password]")) {
  const box = document.getElementById(button.getAttribute("aria-controls"));
  const show = button.textContent;
  const setShown = (isShown) => {
    box.type = isShown ? "text" : "password";
    button.textContent = isShown ? button.dataset.hidePassword : show;
  };
  // A keyboard must not correct, or learn, a password that is shown as text.
  box.spellcheck = false;
  box.setAttribute("autocapitalize", "none");
  box.setAttribute("autocorrect", "off");
  box.after(button);
  button.hidden = false;
  button.addEventListener("click", () => setShown(box.type === "password"));
  // Browsers offer to save only what is sent from a password field.
  box.form.addEventListener("submit", () => setShown(false));
}
