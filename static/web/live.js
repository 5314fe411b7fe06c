// Following changes that others make, and saying so when the server is out of reach.

import { isBusy, resume } from "./queue.js";

const on = (name, handle) => document.addEventListener(name, handle);
const dialog = document.getElementById("dialog");
const connection = document.getElementById("connection");

// While a request of our own is out, its answer will bring the page up to date.
on("htmx:confirm", (event) => {
  const isWanted = !document.hidden || document.body.hasAttribute("data-held");
  if (event.target.id === "poller" && (isBusy() || !isWanted)) event.preventDefault();
});

// A fold that is marked data-lazy is drawn only while it is open.
on("click", ({ target }) => {
  const fold = target.closest("details[data-lazy] > summary")?.parentElement;
  fold?.addEventListener("toggle", () => htmx.trigger(document.body, "unfolded"), { once: true });
});

// An open dialog makes all else inert, and the way to sign in must stay within reach.
function report(trouble) {
  const home = dialog.open ? dialog : document.body;
  if (connection.parentElement !== home) home.prepend(connection);
  connection.dataset.trouble = trouble;
}

dialog.addEventListener("close", () => document.body.prepend(connection));

for (const failure of ["htmx:sendError", "htmx:timeout"]) on(failure, () => report("unreachable"));

on("htmx:beforeOnLoad", (event) => {
  const { requestConfig, xhr } = event.detail;
  const trouble = { 401: "signed-out", 502: "unreachable", 504: "unreachable" }[xhr.status];
  if (trouble) {
    event.preventDefault();
    return report(trouble);
  }
  if (requestConfig.elt.id === "poller") resume();
  // A refresh may have been given up meanwhile.
  if (connection.dataset.trouble) htmx.trigger(document.body, "changed-elsewhere");
  delete connection.dataset.trouble;
  // A page that is no longer the visitor's to see would be asked for again at every poll.
  if (requestConfig.elt.id === "refresher" && [403, 404].includes(xhr.status)) location.reload();
});
