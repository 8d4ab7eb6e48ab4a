// The oldest browsers that the site supports, and what they lack according to MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: "15.4", safari_ios: "15.4", samsunginternet_android: "17.0", firefox: "115" };

// What may be used although one of them lacks it, and why that does no harm.
const ALLOWED = {
  "accent-color": "Checkboxes keep the browser's colour.",
  cursor: "A touch screen has no pointer.",
  end: "Only flex boxes lack it, before Safari 15.6, and then align at the start.",
  "forced-color-adjust": "Safari has no forced colours.",
  "overscroll-behavior": "The page scrolls on when a sheet reaches its end.",
  resize: "A text box keeps its size.",
  "scrollbar-color": "The scroll bar keeps the browser's colours.",
  "scrollbar-width": "The scroll bar keeps its width.",
  start: "As with end.",
  "text-wrap": "Lines break where they otherwise would.",
  delay: "An everyday name, and an option of animate().",
  Notification: "push.js first asks whether the browser has push.",
  pushManager: "As with Notification.",
  showNotification: "As with Notification.",
};

const isAtMost = (version, other) => version.replace("≤", "").localeCompare(other, "en", { numeric: true }) <= 0;

// Partial support counts, because MDN gives that mark for faults as small as an outline with square corners.
function covers(statement, version) {
  const { version_added: added, version_removed: removed, prefix, alternative_name: otherName, flags } = statement;
  if (!added || added === "preview" || prefix || otherName || flags) return false;
  return isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

export function isSupported({ __compat: { support } }) {
  const isIn = ([browser, version]) => [support[browser] ?? []].flat().some((each) => covers(each, version));
  return Object.entries(OLDEST).every(isIn);
}

// The [name, feature] pairs directly under a node of the data.
export const featuresOf = (node) => Object.entries(node).filter(([, feature]) => feature.__compat);

// The names that are not allowed, and that no supported feature in the list goes by.
export function missingAmong(features) {
  const supported = new Set(features.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  const names = new Set(features.map(([name]) => name));
  return [...names].filter((name) => !supported.has(name) && !Object.hasOwn(ALLOWED, name));
}

export const complaint = (what) => `${what} is missing from a browser in .ci/browsers/support.js`;
