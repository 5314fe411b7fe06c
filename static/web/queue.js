// A page sends one request at a time, in the order of the clicks, with the values that each had.
// A change that cannot get through is held until it can. Other requests are given up.

import { editsFrom, markSaved, withOnlyChanges } from "./unsaved.js";

const on = (name, handle) => document.addEventListener(name, handle);
// These only ask, and may be slow or overtaken.
const UNQUEUED = "#poller, [hx-sync$=replace], [hx-trigger^=load]";
const NOT_THROUGH = [0, 401, 502, 504];

let waiting = [];
let issuing = null;
let isOut = false;
let isHeld = false;
let whenDone = null;

const newToken = () => crypto.getRandomValues(new Uint32Array(3)).join("");
const isChange = (job) => job.verb === "post";
export const isBusy = () => isOut || (waiting.length > 0 && !isHeld);

function jobFor({ elt, verb, path, formData, target, triggeringEvent }) {
  const edits = verb === "post" ? editsFrom(elt) : null;
  const swap = elt.getAttribute("hx-swap") ?? undefined;
  const values = new FormData();
  for (const [name, value] of formData) values.append(name, value);
  const same = `${path} ${new URLSearchParams(values)} ${edits?.made.map(({ edit }) => edit)}`;
  if (verb === "post" && !values.has("token")) values.set("token", newToken());
  return { elt, verb, path, values, target, event: triggeringEvent, edits, swap, same };
}

// A click counts once until the page shows what came of it. Refreshes that wait together are one.
function isRepeated(job) {
  if (job.elt.id === "refresher") return waiting.slice(isOut ? 1 : 0).at(-1)?.elt === job.elt;
  if (job.edits?.made.length === 0 && ["input", "change"].includes(job.event?.type)) return true;
  return isChange(job) && job.elt.dataset.pending === job.same;
}

on("htmx:configRequest", (event) => {
  const { detail } = event;
  const csrf = document.cookie.match(`(?:^| )${document.body.dataset.csrfCookie}=([^;]+)`);
  if (detail.verb === "post") detail.headers["X-CSRFToken"] = csrf?.[1] ?? "";
  if (issuing) return fill(detail, issuing);
  if (event.defaultPrevented || detail.elt.matches(UNQUEUED)) return;
  event.preventDefault();
  const job = jobFor(detail);
  if (isRepeated(job)) return;
  if (isChange(job)) job.elt.dataset.pending = job.same;
  waiting.push(job);
  isHeld = false;
  // The element is locked until htmx has returned.
  queueMicrotask(next);
  showState();
});

function fill(request, { values, edits, swap }) {
  request.parameters = edits ? withOnlyChanges(values, edits) : values;
  if (swap !== "morph") return;
  const all = (selector) => [...document.querySelectorAll(selector)];
  request.headers["Panels-Shown"] = all("[data-digest]:not(:has([data-unsaved]))").map(({ dataset }) => dataset.digest).join(" ");
  request.parameters.delete("open");
  for (const { id } of all("details[data-lazy][open]")) request.parameters.append("open", id);
}

// Any question was asked at the click.
on("htmx:confirm", (event) => {
  if (!issuing) return;
  event.preventDefault();
  // A failure is heard of through its event.
  event.detail.issueRequest(true).catch(() => {});
});

function next() {
  while (waiting.length && !isOut && !isHeld) {
    const { elt, verb, path, target, event, swap } = (issuing = waiting[0]);
    const source = elt.isConnected ? elt : document.body;
    htmx.ajax(verb, path, { source, target, event, swap });
    issuing = null;
    if (!isOut) waiting.shift();
  }
  showState();
}

on("htmx:beforeSend", ({ detail: { xhr } }) => {
  if (!issuing) return;
  const job = Object.assign(issuing, { xhr });
  issuing = null;
  isOut = true;
  xhr.addEventListener("abort", () => (job.isDropped = true));
  xhr.addEventListener("loadend", () => {
    isOut = false;
    isHeld = NOT_THROUGH.includes(xhr.status) && !job.isDropped;
    waiting = waiting.filter((each) => (isHeld ? isChange(each) : each !== job));
    next();
  });
});

on("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  const [job] = waiting;
  if (job?.xhr !== xhr) return;
  job.isAnswered = !NOT_THROUGH.includes(xhr.status);
  if (job.edits && xhr.status < 300) markSaved(job.edits);
});

function showState() {
  document.body.toggleAttribute("data-busy", isBusy());
  document.body.toggleAttribute("data-held", isHeld && waiting.length > 0);
  if (waiting.length) return;
  for (const element of document.querySelectorAll("[data-pending]")) delete element.dataset.pending;
  whenDone?.();
  whenDone = null;
}

export function resume() {
  isHeld = false;
  next();
}

// What a dialog could not send is no longer wanted once it is rewritten or closed.
function withdraw(box) {
  if (!isHeld) return;
  for (const { elt } of waiting.filter((job) => box.contains(job.elt))) {
    if (elt.elements?.token) elt.elements.token.value = newToken();
  }
  waiting = waiting.filter((job) => !box.contains(job.elt));
  showState();
}

for (const box of document.querySelectorAll("#dialog, #editor")) {
  for (const name of ["input", "close", "toggle"]) box.addEventListener(name, () => withdraw(box));
}

// A link waits its turn too.
on("click", (event) => {
  const link = event.target.closest("a[href]:not([download], [target])");
  if (!link || !isBusy() || !waiting.some(isChange) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  whenDone = () => location.assign(link.href);
});

addEventListener("beforeunload", (event) => {
  const isUnsent = waiting.some((job) => isChange(job) && !job.isAnswered);
  if (isUnsent || document.querySelector("[data-unsaved]")) event.preventDefault();
});
