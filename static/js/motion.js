// Cards that fly across the table. They are copies: the real table is always already up to date.

import { sound } from "./sound.js";

const SPEEDS = { "speed-slow": 2, "speed-fast": 0.5 };
const pace = SPEEDS[[...document.body.classList].find((name) => name in SPEEDS)] ?? 1;

export const FLIGHT_MS = 380 * pace;
export const STEP_MS = 800 * pace;

const isMotionUnwanted = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const isStill = () => document.hidden || isMotionUnwanted() || document.body.matches(".speed-off");

// The table that is in sight: a closing turn is acted out on one of its own, which lies over the page.
export const stage = () => document.querySelector(".board.closing") ?? document.getElementById("live");
export const place = (name) => stage().querySelector(`[data-place="${name}"]`);

// With no cards, it is one card face down.
export function looseFan(cards) {
  const fan = Object.assign(document.createElement("span"), { className: "fan in-flight" });
  fan.setAttribute("aria-hidden", "true");
  fan.append(...cards.map((card) => card.cloneNode(true)));
  if (!cards.length) fan.append(Object.assign(document.createElement("span"), { className: "card back" }));
  document.body.append(fan);
  return fan;
}

// `from` and `to` are rectangles.
export function fly(cards, from, to) {
  sound("card");
  if (!from || !to || isMotionUnwanted()) return;
  const fan = looseFan(cards);
  const over = ({ left, top, width, height }) => {
    const x = left + (width - fan.offsetWidth) / 2;
    const y = top + (height - fan.offsetHeight) / 2;
    return { transform: `translate(${x}px, ${y}px)` };
  };
  fan.animate([over(from), over(to)], { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => fan.remove();
}

export function celebrate(ribbon) {
  sound("run");
  if (isStill()) return;
  ribbon.animate({ transform: ["scale(0.3)", "scale(1.7)", "scale(1)"] }, { duration: 800, easing: "ease-out" });
  ribbon.previousElementSibling.childNodes.forEach((card, index) => {
    card.animate({ transform: ["none", "translateY(-12px)", "none"] }, { duration: 420, delay: index * 45 });
  });
}
