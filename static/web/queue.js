// A page sends one request at a time, in the order of the clicks, with the values that each had.
// A change that cannot get through is held until it can. Other requests are given up.

import { editsFrom, markSaved, withOnlyChanges } from "./unsaved.js";

const on = (name, handle) => document.addEventListener(name, handle);
// These only ask, and may be slow or overtaken.
const UNQUEUED = "#poller, [hx-sync$=replace], [hx-trigger^=load]";
const NOT_THROUGH = [0, 401, 502, 504];
// Not what was clicked, which may leave the page, and whose next click htmx would put off.
const sender = document.body.appendChild(document.createElement("div"));

let waiting = [];
let out = null;
let isHeld = false;
let nextPage = null;

const newToken = () => crypto.getRandomValues(new Uint32Array(3)).join("");
const isChange = (job) => job.verb === "post";
export const isBusy = () => waiting.length > 0 && !isHeld;

function jobFor({ elt, verb, path, formData, target, triggeringEvent }) {
  const edits = verb === "post" ? editsFrom(elt) : null;
  const values = new FormData();
  for (const [name, value] of formData) values.append(name, value);
  const same = `${path} ${new URLSearchParams(values)} ${edits?.made.map(({ edit }) => edit)}`;
  if (verb === "post" && !values.has("token")) values.set("token", newToken());
  // htmx would scroll to the anchor at every refresh.
  return { elt, verb, path: path.split("#")[0], values, target, event: triggeringEvent, edits, same, swap: elt.getAttribute("hx-swap") };
}

// A click counts once until the page shows what came of it. Refreshes that wait together are one.
function isRepeated(job) {
  const last = waiting.at(-1);
  if (job.elt.id === "refresher") return last !== out && last?.same === job.same;
  if (!isChange(job)) return last?.same === job.same;
  if (job.edits?.made.length === 0 && ["input", "change"].includes(job.event?.type)) return true;
  return job.elt.dataset.pending === job.same;
}

on("htmx:configRequest", (event) => {
  const { detail } = event;
  const csrf = document.cookie.match(`(?:^| )${document.body.dataset.csrfCookie}=([^;]+)`);
  if (detail.verb === "post") detail.headers["X-CSRFToken"] = csrf?.[1] ?? "";
  if (detail.elt === sender) return fill(detail, out);
  if (event.defaultPrevented || detail.elt.matches(UNQUEUED)) return;
  event.preventDefault();
  const job = jobFor(detail);
  if (!isRepeated(job)) add(job);
  // Not while htmx is still busy with the answer that set this off.
  queueMicrotask(resume);
});

function add(job) {
  waiting.push(job);
  if (!isChange(job)) return;
  job.elt.dataset.pending = job.same;
  htmx.trigger(sender, "queued");
}

function fill(request, { elt, values, edits, swap }) {
  request.elt = elt;
  request.parameters = edits ? withOnlyChanges(values, edits) : values;
  if (swap !== "morph") return;
  const all = (selector) => [...document.querySelectorAll(selector)];
  request.headers["Panels-Shown"] = all("[data-digest]:not(:has([data-unsaved]))").map(({ dataset }) => dataset.digest).join(" ");
  request.parameters.delete("open");
  for (const { id } of all("details[data-lazy][open]")) request.parameters.append("open", id);
}

function next() {
  if (waiting.length && !out && !isHeld) {
    const { elt, verb, path, target, event, swap } = (out = waiting[0]);
    sender.setAttribute("hx-encoding", elt.getAttribute("hx-encoding") ?? "");
    // A failure is heard of through its event.
    htmx.ajax(verb, path, { source: sender, target, event, swap }).catch(() => {});
  }
  showState();
}

sender.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const job = out;
  xhr.addEventListener("abort", () => (job.isAborted = true));
  xhr.addEventListener("loadend", () => {
    out = null;
    isHeld = NOT_THROUGH.includes(xhr.status) && !job.isAborted;
    waiting = waiting.filter((each) => (isHeld ? isChange(each) && !each.isOutdated : each !== job));
    next();
  });
});

sender.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  out.isAnswered = !NOT_THROUGH.includes(xhr.status);
  if (out.edits && xhr.status < 300) markSaved(out.edits);
});

// A dialog stays as it is for what was written after its button was pressed.
sender.addEventListener("finished", (event) => out.isOutdated && event.stopPropagation());
on("htmx:beforeSwap", (event) => out?.isOutdated && event.detail.requestConfig.elt === out.elt && event.preventDefault());

function showState() {
  document.body.toggleAttribute("data-busy", isBusy());
  document.body.toggleAttribute("data-held", isHeld && waiting.length > 0);
  if (isBusy()) return;
  if (!isHeld && nextPage) location.assign(nextPage);
  nextPage = null;
  for (const element of document.querySelectorAll("[data-pending]")) {
    if (!waiting.some(({ elt }) => elt === element)) delete element.dataset.pending;
  }
}

export function resume() {
  isHeld = false;
  next();
}

// What a dialog could not send is no longer wanted once it is rewritten or canceled.
function withdraw(box) {
  for (const job of waiting.filter(({ elt }) => box.contains(elt))) {
    job.isOutdated = true;
    // It may have got through, and spent its token.
    if (job.elt.elements?.token) job.elt.elements.token.value = newToken();
  }
  if (isHeld) waiting = waiting.filter((job) => !job.isOutdated);
  showState();
}

for (const box of document.querySelectorAll("#dialog, #editor")) {
  box.addEventListener("input", ({ target }) => (isHeld || target.matches("textarea")) && withdraw(box));
  box.addEventListener("canceled", () => isHeld && withdraw(box));
}

// A link waits its turn too.
on("click", (event) => {
  const link = event.target.closest("a[href]:not([download], [target])");
  if (!link || !isBusy() || !waiting.some(isChange) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  nextPage = link.href;
});

addEventListener("beforeunload", (event) => {
  const isUnsent = waiting.some((job) => isChange(job) && !job.isAnswered);
  if (isUnsent || document.querySelector("[data-unsaved]")) event.preventDefault();
});
