// Tests the check. It fails on a needless "disable", so it must reject each line that has one, and pass the rest.

card.ariaHidden = "true"; // eslint-disable-line
Object.assign(card, { ariaHidden: "true" }); // eslint-disable-line
card.inert = true; // eslint-disable-line
cards.toSorted(); // eslint-disable-line
cards?.findLast(isWild); // eslint-disable-line
form.requestSubmit(); // eslint-disable-line
menu.showPopover(); // eslint-disable-line
Object.groupBy(cards, suitOf); // eslint-disable-line
URL.parse(address); // eslint-disable-line
AbortSignal.timeout(1000); // eslint-disable-line
structuredClone(cards); // eslint-disable-line
requestIdleCallback(draw); // eslint-disable-line
document.startViewTransition(draw); // eslint-disable-line
document.querySelector("li:has(:checked)"); // eslint-disable-line
matchMedia("(width >= 60rem)"); // eslint-disable-line
text.split(/(?<=,)/); // eslint-disable-line
class Deck { static {} } // eslint-disable-line

cards.at(-1)?.replaceChildren(JSON.parse(text));
card.dataset.inert ??= matchMedia("(min-width: 60rem)").matches;
