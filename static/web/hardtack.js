// What htmx leaves over: the dialog, the in-place editor, notices and uploads.

const dialog = document.getElementById("dialog");
const editor = document.getElementById("editor");
const notices = document.getElementById("notices");
const on = (name, handle, options) => document.addEventListener(name, handle, options);

// The dialog and the in-place editor open when htmx fills them.

function focusWithin(box) {
  const wanted = [".is-invalid", "[autofocus]", ".one-column :checked, input[type=text], textarea, select"];
  const field = wanted.map((selector) => box.querySelector(selector)).find(Boolean);
  field?.focus();
  if (field?.type === "text") field.select();
  if (field?.type === "textarea") field.selectionStart = field.value.length;
}

function placeEditor(opener) {
  const [anchor, box] = [opener.getBoundingClientRect(), editor.getBoundingClientRect()];
  const fitsBelow = anchor.bottom + box.height + 8 < innerHeight;
  const left = Math.max(8, Math.min(anchor.left, innerWidth - box.width - 8));
  editor.style.left = `${scrollX + left}px`;
  editor.style.top = `${scrollY + (fitsBelow ? anchor.bottom + 4 : anchor.top - box.height - 4)}px`;
}

on("htmx:afterSettle", ({ target, detail }) => {
  const { elt, verb, triggeringEvent } = detail.requestConfig;
  if (target === dialog && !dialog.open) dialog.showModal();
  // An editor that was left before its answer came must still show what is wrong.
  if (target === editor && (verb === "get" || detail.xhr.status === 422)) editor.togglePopover(true);
  if (target === editor && verb === "get") placeEditor(elt);
  if (target === dialog || target === editor) focusWithin(target);
  else if (detail.xhr.status === 422 && ["click", "submit"].includes(triggeringEvent?.type)) target.querySelector(".is-invalid")?.focus();
});

function closeAll() {
  dialog.close();
  editor.togglePopover(false);
}

on("finished", closeAll);
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

const hasNewProse = () => [...dialog.querySelectorAll("textarea")].some((t) => t.value !== t.defaultValue);
const isWritten = () => hasNewProse() || dialog.querySelector("[data-written]");
const mayDiscard = () => !isWritten() || confirm("Discard what you have written?");

addEventListener("beforeunload", (event) => isWritten() && !dialog.querySelector("[data-pending]") && event.preventDefault());
dialog.addEventListener("cancel", (event) => (mayDiscard() ? htmx.trigger(dialog, "canceled") : event.preventDefault()));

on("click", ({ target }) => {
  if (target.closest("[data-close]") && mayDiscard()) {
    htmx.trigger(target, "canceled");
    closeAll();
  }
  if (target.closest("[data-print]")) print();
  for (const menu of document.querySelectorAll(".menu")) menu.open &&= menu.contains(target);
});

// The second click of a double click would land on the next day's button, or on the next Undo.

on(
  "click",
  (event) => {
    const button = event.target.closest("button[hx-post], form button");
    if (button && event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

// What is unfolded by hand comes into view, and again once its fields have loaded.

let opened;

function bringIntoView() {
  if (!opened?.open) return;
  // A menu's list hangs outside its box.
  (opened.matches(".menu") ? opened.lastElementChild : opened).scrollIntoView({ block: "nearest" });
}

on("click", ({ target }) => {
  opened = target.closest("summary")?.parentElement;
  requestAnimationFrame(bringIntoView);
});
on("redrawn", ({ detail }) => detail.cause === "unfolded" && bringIntoView());

// Not every browser opens the fold that a link leads into.

function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("[data-team]:not([open])");
  if (!fold) return;
  fold.open = true;
  target.scrollIntoView();
}

unfoldTarget();
addEventListener("hashchange", unfoldTarget);

// Notices fade by themselves. One about an error stays until it is clicked or the next change.

function warn(text, kind = "") {
  const notice = Object.assign(document.createElement("p"), { className: `notice error ${kind}` });
  notice.textContent = text;
  notices.replaceChildren(notice);
  // Shown afresh, it lies above an open dialog.
  notices.hidePopover();
  notices.showPopover();
}

notices.showPopover();
new ResizeObserver(() => document.documentElement.style.setProperty("--notices", `${notices.offsetHeight}px`)).observe(notices);
notices.addEventListener("click", () => notices.replaceChildren());
notices.addEventListener("animationend", ({ target }) => target.remove());
on("queued", () => notices.replaceChildren());

// What is over a field's limit is refused before it is sent.

function excessIn({ dataset: { most, mostFiles, mostInAll }, files, value }) {
  const sizes = files ? [...files].map(({ size }) => size) : [value.length];
  if (sizes.some((size) => size > most)) return `That is over ${most / 1e6} MB, which is the most that is read.`;
  if (sizes.length > mostFiles) return `Choose at most ${mostFiles} files at a time.`;
  if (sizes.reduce((a, b) => a + b, 0) > mostInAll) return `Choose at most ${mostInAll / 1e6} MB of files at a time.`;
}

function refuses(fields) {
  const excess = fields.map(excessIn).find(Boolean);
  if (excess) warn(excess, "excess");
  else if (fields.length) notices.querySelector(".excess")?.remove();
  return excess;
}

on("change", ({ target }) => {
  if (target.files && refuses([target])) target.value = "";
});

on("htmx:configRequest", (event) => {
  if (refuses([...event.target.querySelectorAll("form:scope [data-most]")])) event.preventDefault();
});

// An import's very long field goes as a file, since the server keeps fields in memory.

on("htmx:configRequest", ({ target, detail: { formData } }) => {
  if (!target.matches("[hx-encoding]")) return;
  for (const [name, value] of [...formData]) if (value.length > 1e6) formData.set(name, new Blob([value]));
});

// htmx takes a button that has the focus for one that was pressed, and would send its value with
// a form that saves itself as it is typed in.

on("focusin", (event) => event.target.matches("button[name]") && event.stopPropagation(), true);

// A slow upload shows how far it is, and is given up only when it stops moving or is canceled.

on("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const start = performance.now();
  const patience = xhr.timeout;
  const bar = Object.assign(document.createElement("progress"), { className: "w-100", ariaLabel: "Sending" });
  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    xhr.timeout = performance.now() - start + patience;
    bar.value = loaded / total;
    if (loaded === total || !dialog.contains(requestConfig.elt)) return;
    requestConfig.elt.append(bar);
    dialog.onclose = () => bar.value < 1 && xhr.abort();
  });
  xhr.addEventListener("loadend", () => bar.remove());
});

on("htmx:responseError", ({ detail }) => {
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  const otherwise = detail.xhr.status === 413 ? "That is over 64 MB, which is the most that can be sent at once." : "The server has failed at that.";
  warn(page.querySelector("main h1")?.textContent ?? otherwise);
});
