// A sign-in link's secret follows its #, which no address sent to the server has. This asks whose link it is.

import { recall, remember, THIS_TAB } from "./storage.js";

// htmx would put the whole address in a header, and some proxies log headers.
document.addEventListener("htmx:configRequest", ({ detail }) => delete detail.headers["HX-Current-URL"]);

// The page of languages comes back here without the #.
document.querySelector(".visitor .icon-button")?.addEventListener("click", () => remember("link", location.hash, THIS_TAB));
if (!location.hash && recall("link", THIS_TAB)) history.replaceState(null, "", recall("link", THIS_TAB));
remember("link", null, THIS_TAB);

function askWhose() {
  if (!location.hash) return;
  const form = document.querySelector("#door form");
  form.elements.link.value = location.href;
  window.htmx.ajax("POST", form.action, { source: form, target: "#door" });
}

askWhose();
window.addEventListener("hashchange", askWhose);

// Otherwise Back would lead the next person at this computer to the link.
document.addEventListener("submit", () => history.replaceState(null, "", location.pathname + location.search));
