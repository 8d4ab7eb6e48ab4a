import "./buttons.js";

// On a phone a list has no column heads, so each value carries its own.
const heads = [...document.querySelectorAll("#result_list thead th")].map((head) => head.querySelector(".text")?.textContent.trim());
for (const cell of document.querySelectorAll("#result_list tbody td")) cell.dataset.label = heads[cell.cellIndex] ?? "";
