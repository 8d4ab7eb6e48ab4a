// Typing in paper sheets on the number pad alone: Enter moves on, and the names follow the table's number.

import { figureIn, written } from "./figures.js";

const form = document.getElementById("paper");

function showNames() {
  const pile = `#pile[data-round="${Number(form.elements.round.value)}"]`;
  const names = document.querySelectorAll(`${pile} [data-table="${Number(form.elements.table.value)}"] bdi`);
  for (const [side, heading] of form.querySelectorAll(".name").entries()) heading.textContent = names[side]?.textContent ?? "—";
}

function addUp() {
  for (const [side, output] of form.querySelectorAll("output").entries()) {
    const inputs = [...form.querySelectorAll(`[name^=deal_][name$=_${side}]`)];
    output.textContent = written(inputs.reduce((total, input) => total + figureIn(input), 0));
  }
}

function enter(box) {
  box.focus();
  box.select();
}

if (form) {
  const boxes = [...form.querySelectorAll("[type=text]")];
  document.getElementById("keys").hidden = false;
  form.elements.table.addEventListener("input", showNames);
  form.addEventListener("input", addUp);
  form.addEventListener("keydown", (event) => {
    const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    enter(next);
  });
  addUp();
  enter(form.querySelector("[aria-invalid]") ?? boxes[0]);
}
