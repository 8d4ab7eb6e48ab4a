import "./buttons.js";
import "./file-sizes.js";

// On a phone a list has no column heads, so each value carries its own.
const heads = [...document.querySelectorAll("#result_list thead th")].map((head) => head.querySelector(".text")?.textContent.trim());
for (const cell of document.querySelectorAll("#result_list tbody td")) cell.dataset.label = heads[cell.cellIndex] ?? "";

// Django gives no label to a list's fields, and leaves some of a table's column heads empty.
for (const field of document.querySelectorAll("#result_list td input:not([type=hidden], [aria-label])")) {
  const row = field.closest("tr").querySelector("th").textContent;
  field.setAttribute("aria-label", `${row}: ${field.closest("td").dataset.label}`);
}
for (const head of document.querySelectorAll("th:empty")) head.setAttribute("role", "cell");

const printButton = document.getElementById("print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => window.print());
}
