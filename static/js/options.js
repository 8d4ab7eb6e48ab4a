// Shows a table option on the sample cards before it is saved.

for (const name of ["large_cards", "four_colours"]) {
  const box = document.querySelector(`[name=${name}]`);
  box.addEventListener("change", () => document.body.classList.toggle(name.replace("_", "-"), box.checked));
}
