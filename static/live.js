// Following changes that others make, without disturbing whoever is at this page.

const on = (name, handle) => document.addEventListener(name, handle);

// While a request of our own is out, its answer will bring the page up to date.
on("htmx:confirm", (event) => {
  const busy = document.hidden || document.querySelector(".htmx-request");
  if (event.target.id === "poller" && busy) event.preventDefault();
});

function isInUse(field) {
  if (field.matches("select")) return CSS.supports("selector(:open)") && field.matches(":open");
  return !field.readOnly && (field === document.activeElement || field.matches(".is-invalid"));
}

// A field that is being typed in is carried into the new page as it is.
on("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.triggeringEvent?.type !== "changed-elsewhere") return;
  const fields = document.querySelectorAll("#page :is(input[type=text], textarea, select)[id]");
  const fresh = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  for (const { id } of [...fields].filter(isInUse)) {
    fresh.getElementById(id)?.setAttribute("hx-preserve", "");
  }
  detail.serverResponse = fresh.documentElement.outerHTML;
});
