// In a form marked data-changes, a field is unsaved from its edit until the server has taken it.

let edits = 0;
const saved = new Set();
const controlsOf = (field) => [...field.form.elements].filter(({ name }) => name === field.name);

document.addEventListener(
  "input",
  ({ target }) => {
    if (!target.form?.matches("[data-changes]")) return;
    edits += 1;
    for (const control of controlsOf(target)) control.dataset.unsaved = edits;
  },
  { capture: true },
);

// The edits that a request carries, of its own form or one that it includes,
// or null if it sends its fields whole.
export function editsFrom(element) {
  const form = element.matches('[hx-include^="#"]') ? htmx.find(element.getAttribute("hx-include")) : element.closest("form");
  if (!form?.matches("[data-changes]")) return null;
  const fields = [...form.elements].filter(({ dataset }) => dataset.unsaved);
  const names = [...form.elements].filter((e) => e.matches(":not(button, [type=hidden])")).map(({ name }) => name);
  return { names, made: fields.map((field) => ({ field, edit: field.dataset.unsaved })) };
}

export function withOnlyChanges(values, { names, made }) {
  const changed = new Set(made.filter(({ edit }) => !saved.has(edit)).map(({ field }) => field.name));
  const sent = new FormData();
  for (const [name, value] of values) if (changed.has(name) || !names.includes(name)) sent.append(name, value);
  sent.set("changed", [...changed].join(" "));
  return sent;
}

export function markSaved({ made }) {
  for (const { field, edit } of made) {
    saved.add(edit);
    // The server may have made something else of it, and must send this panel to say so.
    field.closest("[data-digest]")?.removeAttribute("data-digest");
    if (field.dataset.unsaved === edit) delete field.dataset.unsaved;
  }
}
