// Keeps what a form says about its settings in step with its fields.
// data-shows="clock" holds that field's value in words, and data-when="players=4" is shown only for that value.
// A checkbox with data-needed-for="clock=none" stays ticked while that value is chosen.

function describe(form) {
  const values = new FormData(form);
  for (const box of form.querySelectorAll("[data-needed-for]")) {
    const [name, value] = box.dataset.neededFor.split("=");
    if (values.get(name) !== value) continue;
    box.checked = true;
    values.set(box.name, box.value);
  }
  for (const element of form.querySelectorAll("[data-shows]")) {
    const field = form.elements.namedItem(element.dataset.shows);
    element.textContent = field.selectedOptions?.[0].text ?? field.value;
  }
  for (const element of form.querySelectorAll("[data-when]")) {
    const [name, value] = element.dataset.when.split("=");
    element.hidden = (values.get(name) ?? "") !== value;
  }
}

for (const form of document.querySelectorAll("form.short")) {
  form.classList.add("described");
  form.addEventListener("input", () => describe(form));
  // After Back, the browser refills the fields with no input event.
  addEventListener("pageshow", () => setTimeout(describe, 0, form));
  describe(form);
}
