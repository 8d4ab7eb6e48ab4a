// Keeps what a form says about its settings in step with its fields.
// data-shows="clock" holds that field's value in words, and data-when="players=4" is shown only for that value.
// data-when-any="length=1 2" is shown for any of several values, and data-unless="length=other" for all but one.
// A checkbox with data-needed-for="clock=none" stays ticked while that value is chosen.

// A value may itself hold an equals sign.
function nameAndValue(condition) {
  const [name, ...value] = condition.split("=");
  return [name, value.join("=")];
}

function inWords(field) {
  const radio = field instanceof RadioNodeList && [...field].find((each) => each.checked);
  return radio ? radio.labels[0].textContent.trim() : (field.selectedOptions?.[0].text ?? field.value);
}

function describe(form) {
  const values = new FormData(form);
  for (const box of form.querySelectorAll("[data-needed-for]")) {
    const [name, value] = nameAndValue(box.dataset.neededFor);
    if (values.get(name) !== value) continue;
    box.checked = true;
    values.set(box.name, box.value);
  }
  for (const element of form.querySelectorAll("[data-shows]")) {
    element.textContent = inWords(form.elements.namedItem(element.dataset.shows));
  }
  for (const element of form.querySelectorAll("[data-when]")) {
    const [name, value] = nameAndValue(element.dataset.when);
    element.hidden = (values.get(name) ?? "") !== value;
  }
  for (const element of form.querySelectorAll("[data-when-any]")) {
    const [name, value] = nameAndValue(element.dataset.whenAny);
    element.hidden = !value.split(" ").includes(values.get(name));
  }
  for (const element of form.querySelectorAll("[data-unless]")) {
    const [name, value] = nameAndValue(element.dataset.unless);
    element.hidden = values.get(name) === value;
  }
  // A typed target outranks the list, so one that has been put out of sight must not be sent.
  const target = form.elements.namedItem("target");
  if (target) target.disabled = values.get("length") !== "other";
}

for (const form of document.querySelectorAll("form.short")) {
  form.classList.add("described");
  form.addEventListener("input", () => describe(form));
  // After Back, the browser refills the fields with no input event.
  addEventListener("pageshow", () => setTimeout(describe, 0, form));
  describe(form);
}
