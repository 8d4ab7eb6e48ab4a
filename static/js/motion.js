// Cards that fly across the table. They are copies: the real table is always already up to date.

import { sound } from "./sound.js";

export const FLIGHT_MS = 380;
export const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
export const place = (name) => document.querySelector(`[data-place="${name}"]`);

// With no cards, it is one card face down.
export function looseFan(cards) {
  const fan = Object.assign(document.createElement("span"), { className: "fan in-flight", ariaHidden: "true" });
  fan.append(...cards.map((card) => card.cloneNode(true)));
  if (!cards.length) fan.append(Object.assign(document.createElement("span"), { className: "card back" }));
  document.body.append(fan);
  return fan;
}

// `from` and `to` are rectangles.
export function fly(cards, from, to) {
  sound("card");
  if (!from || !to || isStill()) return;
  const fan = looseFan(cards);
  const over = ({ left, top, width, height }) => {
    const x = left + (width - fan.offsetWidth) / 2;
    return { translate: `${x}px ${top + (height - fan.offsetHeight) / 2}px` };
  };
  fan.animate([over(from), over(to)], { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => fan.remove();
}

export function celebrate(tag) {
  sound("run");
  if (isStill()) return;
  tag.animate({ scale: [0.3, 1.9, 1] }, { duration: 800, easing: "ease-out" });
  tag.previousElementSibling.childNodes.forEach((card, index) => {
    card.animate({ translate: ["0 0", "0 -12px", "0 0"] }, { duration: 420, delay: index * 45 });
  });
}
