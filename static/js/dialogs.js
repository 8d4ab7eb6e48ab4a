// Opens and closes modal dialogs, and imitates them where the browser has no <dialog>.
// Either way, an open dialog has the `open` attribute, and fires "close" when it closes.

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex='0']";

// The imitated dialogs that are open, topmost last, each with the element that had the focus before it.
const openers = new Map();

export function openDialog(dialog) {
  if (dialog.hasAttribute("open")) return;
  if (dialog.showModal) return dialog.showModal();
  openers.set(dialog, document.activeElement);
  addEventListener("keydown", keepKeysInside, { capture: true });
  dialog.classList.add("imitated");
  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true", tabindex: "-1" })) {
    dialog.setAttribute(name, value);
  }
  (dialog.querySelector("[autofocus]") ?? controlsIn(dialog)[0] ?? dialog).focus();
}

export function closeDialog(dialog) {
  if (dialog.close) return dialog.close();
  if (!openers.has(dialog)) return;
  dialog.removeAttribute("open");
  openers.get(dialog)?.focus();
  openers.delete(dialog);
  dialog.dispatchEvent(new Event("close"));
}

function controlsIn(dialog) {
  return [...dialog.querySelectorAll(FOCUSABLE)].filter((control) => control.getClientRects().length);
}

function keepKeysInside(event) {
  const dialog = [...openers.keys()].filter((each) => each.isConnected).pop();
  if (!dialog) return;
  if (event.key === "Escape") {
    event.stopPropagation();
    closeDialog(dialog);
  } else if (event.key === "Tab") {
    const controls = event.shiftKey ? controlsIn(dialog).reverse() : controlsIn(dialog);
    const isLeaving = !controls.slice(0, -1).includes(document.activeElement);
    if (!isLeaving) return;
    event.preventDefault();
    controls[0]?.focus();
  }
}
