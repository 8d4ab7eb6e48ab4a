// Opens and shuts the table's chat: a sheet over a small screen, and a column beside a wide one.

const isBeside = matchMedia("(min-width: 1100px)");
const hasMouse = matchMedia("(hover: hover)");

// A sheet that covers the table has an entry in the history, so that Back shuts it and stays in the game.
const hasOwnEntry = () => Boolean(history.state?.isChatOpen);

function dropOwnEntry() {
  if (!hasOwnEntry()) return;
  history.replaceState(null, ""); // Going back takes a moment, and a second call meanwhile would leave the game.
  history.back();
}

export function offerSheet(sheet, button) {
  const shade = document.getElementById("chat-shade");

  function setOpen(isOpen) {
    sheet.hidden = shade.hidden = !isOpen;
    document.body.classList.toggle("chatting", isOpen);
    button.setAttribute("aria-expanded", isOpen);
  }

  function open() {
    setOpen(true);
    if (!isBeside.matches && !hasOwnEntry()) history.pushState({ isChatOpen: true }, "");
    // On a phone, a focused box would bring up the keyboard over the lines that the player came to read.
    (hasMouse.matches ? document.getElementById("chat-text") : sheet).focus({ preventScroll: true });
  }

  function shut() {
    setOpen(false);
    dropOwnEntry();
  }

  function close() {
    shut();
    button.focus({ preventScroll: true });
  }

  button.setAttribute("role", "button");
  button.addEventListener("click", (event) => {
    event.preventDefault();
    if (sheet.hidden) open();
    else close();
  });
  button.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    button.click();
  });
  shade.addEventListener("click", close);
  document.getElementById("chat-close").addEventListener("click", close);
  sheet.addEventListener("keydown", (event) => {
    event.stopPropagation(); // The table's shortcuts would make moves.
    if (event.key === "Escape") close();
  });
  // Tabbing out of the sheet must not lead to something that it covers.
  document.addEventListener("focusin", ({ target }) => {
    if (!isBeside.matches && !sheet.contains(target)) shut();
  });
  addEventListener("popstate", () => {
    if (hasOwnEntry()) open();
    else if (!sheet.hidden && !isBeside.matches) close();
  });

  setOpen(false);
  stayAboveKeyboard(sheet);
  if (location.hash === "#chat") {
    history.replaceState(null, "", location.pathname + location.search);
    open();
  } else if (hasOwnEntry()) {
    open();
  }
}

// A phone's keyboard slides over the page without making it shorter.
function stayAboveKeyboard(sheet) {
  const seen = window.visualViewport;
  if (!seen) return;

  function fit() {
    const covered = Math.max(0, innerHeight - seen.height - seen.offsetTop);
    const isZoomed = seen.scale > 1.01;
    sheet.style.setProperty("--covered", isZoomed ? "" : `${covered}px`);
    sheet.style.setProperty("--in-sight", isZoomed ? "" : `${seen.height}px`);
  }

  seen.addEventListener("resize", fit);
  seen.addEventListener("scroll", fit);
}
