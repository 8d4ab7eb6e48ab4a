// Dragging a card along the hand moves it there. With a mouse, dragging cards onto a meld, the felt or the pile plays them.
// A finger cannot play that way, because a swipe that was meant to scroll would discard.

import { heldCards, moveCard } from "./arranging.js";
import { looseFan } from "./motion.js";
import { lightUpMelds, selectedBoxes } from "./selection.js";

const THRESHOLD_PX = { mouse: 8, finger: 14 };
const ABOVE_FINGER_PX = 70;
const TARGETS = "button.meld, .my-turn .ours .melds, .drop, .pile.target, #meld, #discard, #take";
const MARKS = ["over", "lifted", "gap-before", "gap-after"];

function clearMarks() {
  for (const marked of document.querySelectorAll(MARKS.map((mark) => `#live .${mark}`).join())) marked.classList.remove(...MARKS);
}

// The gap between cards that is nearest to the pointer, if the pointer is over the hand or close to it.
function gapAt({ clientX: x, clientY: y }, reach) {
  const distances = heldCards().map((label, index) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return { label, index, distance, isAfter: x > (left + right) / 2 };
  });
  const [nearest] = distances.sort((one, other) => one.distance - other.distance);
  return nearest?.distance <= reach ? nearest : undefined;
}

function aim(drag, event) {
  clearMarks();
  const label = heldCards()[drag.index];
  if (!label) return;
  drag.over = drag.isMouse ? document.elementFromPoint(event.clientX, event.clientY)?.closest(TARGETS) : undefined;
  drag.gap = drag.over ? undefined : gapAt(event, drag.isMouse ? 12 : 40);
  drag.over?.classList.add("over");
  drag.gap?.label.classList.add(drag.gap.isAfter ? "gap-after" : "gap-before");

  // Once it leaves the hand, the card takes the selected ones with it.
  const isPlaying = drag.isMouse && !drag.gap;
  label.control.checked = isPlaying || drag.wasChecked;
  lightUpMelds();
  const carried = isPlaying ? selectedBoxes().map((box) => box.parentNode) : [label];
  for (const each of carried) each.classList.add("lifted");
  if (drag.fan?.children.length !== carried.length) {
    drag.fan?.remove();
    drag.fan = looseFan(carried.map((each) => each.querySelector(".card")));
  }
  drag.fan.style.transform = `translate(${event.clientX - 24}px, ${event.clientY - (drag.isMouse ? 20 : ABOVE_FINGER_PX)}px)`;
}

function drop({ index, over, gap, wasChecked }) {
  if (over) {
    const button = over.matches(".melds") ? document.querySelector("#meld, #take[value='take meld']") : over;
    if (button) return button.click();
  }
  // Let go on the card itself, this was an unsteady tap.
  heldCards()[index].control.checked = gap?.index === index ? !wasChecked : wasChecked;
  lightUpMelds();
  if (!gap || gap.index === index) return;
  const place = gap.index + Number(gap.isAfter);
  moveCard(index, place > index ? place - 1 : place);
}

export function allowDragging(live) {
  let drag;
  let hasJustDropped = false;

  live.addEventListener("pointerdown", (event) => {
    const label = event.target.closest("label.held");
    if (!label || event.button !== 0 || !event.isPrimary) return;
    const isMouse = event.pointerType === "mouse";
    drag = { index: heldCards().indexOf(label), wasChecked: label.control.checked, isMouse, start: event };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const distance = Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY);
    if (!drag.fan && distance < THRESHOLD_PX[drag.isMouse ? "mouse" : "finger"]) return;
    document.body.classList.add("dragging");
    aim(drag, event);
  });

  function letGo(event) {
    const ended = drag;
    drag = undefined;
    if (ended?.fan) {
      ended.fan.remove();
      clearMarks();
      const isDropped = event.type === "pointerup";
      if (heldCards()[ended.index]) drop(isDropped ? ended : { ...ended, over: undefined, gap: undefined });
      hasJustDropped = true;
    }
    document.body.classList.remove("dragging");
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // Some browsers follow a short drag with a click, which would toggle the card again.
  addEventListener("pointerdown", () => (hasJustDropped = false), { capture: true });
  addEventListener("keydown", () => (hasJustDropped = false), { capture: true });
  live.addEventListener("click", (event) => {
    if (hasJustDropped && event.target.closest("label.held")) event.preventDefault();
    if (event.isTrusted) hasJustDropped = false;
  }, { capture: true });
}
