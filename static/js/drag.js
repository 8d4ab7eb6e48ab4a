// With a mouse, dragging cards onto a meld, New meld, the pile or Discard presses it.

import { looseFan } from "./motion.js";
import { lightUpMelds, selectedBoxes } from "./selection.js";

const THRESHOLD_PX = 8;
const TARGETS = "button.meld, .new-meld, .drop, .pile .target, #meld, #discard, #take";

export function allowDragging(live) {
  let drag;
  const targetAt = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest(TARGETS);

  live.addEventListener("pointerdown", (event) => {
    const box = event.target.closest(".hand label")?.control;
    if (box && event.pointerType === "mouse" && event.button === 0) {
      drag = { box, wasChecked: box.checked, x: event.clientX, y: event.clientY };
    }
  });

  addEventListener("pointermove", (event) => {
    if (!drag || (!drag.fan && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < THRESHOLD_PX)) return;
    if (!drag.fan) {
      drag.box.checked = true;
      lightUpMelds();
      drag.fan = looseFan(selectedBoxes().map((box) => box.nextElementSibling));
      document.body.classList.add("dragging");
    }
    drag.fan.style.translate = `${event.clientX - 20}px ${event.clientY - 20}px`;
    drag.over?.classList.remove("over");
    drag.over = targetAt(event);
    drag.over?.classList.add("over");
  });

  function letGo(event) {
    const { fan, over, box, wasChecked } = drag ?? {};
    drag = undefined;
    if (!fan) return;
    fan.remove();
    over?.classList.remove("over");
    const isDropped = over && event.type === "pointerup";
    if (isDropped) over.click();
    document.body.classList.remove("dragging");
    if (isDropped) return;
    // Let go on the card itself, this was an unsteady click, and that click is about to toggle it.
    box.checked = wasChecked;
    lightUpMelds();
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
}
