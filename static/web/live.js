// Following changes that others make, without disturbing whoever is at this page.

const on = (name, handle) => document.addEventListener(name, handle);

// While a request of our own is out, its answer will bring the page up to date.
on("htmx:confirm", (event) => {
  const busy = document.hidden || document.querySelector(".htmx-request");
  if (event.target.id === "poller" && busy) event.preventDefault();
});

// A page that is no longer the visitor's to see would be asked for again at every poll.
on("htmx:responseError", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.elt.id === "refresher" && [403, 404].includes(xhr.status)) location.reload();
});

function isInUse(field) {
  if (field.matches("select")) return CSS.supports("selector(:open)") && field.matches(":open");
  return !field.readOnly && (field === document.activeElement || field.matches(".is-invalid"));
}

// A page that was asked for as the plan changed does not have that change yet.
const justSet = new Set();
on("input", ({ target }) => {
  if (!target.closest("#plan")) return;
  justSet.add(target.name);
  setTimeout(() => justSet.delete(target.name), 1500);
});

// Any other request, such as an undo, may rightly change those fields.
on("htmx:beforeRequest", ({ target }) => target.matches("#plan, #refresher, #poller") || justSet.clear());

const dayAndStepOf = (page) => page.querySelector("#plan [name=day_and_step]")?.value;

// Such a field, or one that is being typed in, is carried into the new page as it is.
on("htmx:beforeSwap", ({ detail }) => {
  const cause = detail.requestConfig.triggeringEvent?.type;
  if (cause !== "changed-elsewhere" && !(cause === "changed" && justSet.size)) return;
  const fresh = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const typed = document.querySelectorAll("#page :is(input[type=text], textarea, select)[id]");
  const kept = cause === "changed" ? [] : [...typed].filter(isInUse);
  if (dayAndStepOf(fresh) === dayAndStepOf(document)) {
    kept.push(...[...document.querySelectorAll("#plan [id][name]")].filter(({ name }) => justSet.has(name)));
  }
  for (const { id } of kept) fresh.getElementById(id)?.setAttribute("hx-preserve", "");
  detail.serverResponse = fresh.documentElement.outerHTML;
});
