// A sign-in link's secret follows its #, which the server is never sent. This asks whose it is, and signs nobody in.

function askWhose() {
  const form = document.querySelector("#door form");
  const values = { link: location.hash };
  if (values.link) window.htmx.ajax("POST", form.action, { source: form, target: "#door", values });
}

askWhose();
window.addEventListener("hashchange", askWhose);

// Otherwise Back would lead the next person at this computer to the link.
document.addEventListener("submit", () => history.replaceState(null, "", location.pathname + location.search));
