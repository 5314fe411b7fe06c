// A part is in the rule while the form has a hidden field that names it. The server draws the rest.

import { openOnKeys } from "../web/lists.js";

const on = (name, handle) => document.addEventListener(name, handle);
const draft = () => document.getElementById("draft");
// The id of the part that was last added, or of the line that last lost one.
let wanted = null;

// The dialog asks before it discards a form that is so marked.
const markWritten = (control) => control.closest(".rule-editor")?.setAttribute("data-written", "");

function redraft() {
  markWritten(draft());
  htmx.trigger(draft(), "redraft");
}

function add(control) {
  const [name, value] = [control.dataset.adds, control.value];
  control.before(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  wanted = `rule-${name}-${value}`;
  redraft();
}

on("input", ({ target }) => {
  markWritten(target);
  // Whoever has gone on to type elsewhere keeps the focus.
  if (target.type === "text") wanted = null;
});

on("change", ({ target }) => {
  if (!target.matches("#draft select")) return;
  if (target.dataset.adds && target.value) add(target);
  else redraft();
});

on("click", ({ target }) => {
  const button = target.closest("#draft button");
  if (button?.dataset.adds) add(button);
  if (!button?.hasAttribute("data-removes")) return;
  const part = button.closest("[data-part]");
  const group = part.parentElement.closest("[role=group]");
  part.remove();
  wanted = `${group.id}-add`;
  redraft();
});

on("htmx:afterSettle", ({ target }) => {
  if (target !== draft()) return;
  // A list that was chosen from keeps its choice, though its options have moved.
  for (const select of target.querySelectorAll("select")) select.value = select.querySelector("[selected]")?.value ?? "";
  const part = document.getElementById(wanted);
  const control = part?.matches("select, button") ? part : part?.querySelector(".control");
  control?.focus();
  if (control?.type === "text") control.select();
  wanted = null;
});

// On a closed list, each arrow or letter would add a part.
openOnKeys("select.rule-add");
