// The Print button, which is hidden where there is no script to work it.

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => window.print());
