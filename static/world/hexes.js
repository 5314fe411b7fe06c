// Choosing a hex, and dragging a tool across hexes.

import { byId, center, hexAt, named, numbers, on, outline, post } from "./grid.js";

const same = (a, b) => String(a) === String(b);
const tool = () => document.querySelector("[name=tool]:checked")?.value;

let cursor = null;
let stroke = [];
let last = null;

function draw() {
  if (!byId("map")) return;
  byId("cursor").setAttribute("d", cursor ? outline(cursor) : "");
  byId("stroke").setAttribute("d", stroke.map(outline).join(""));
}

function choose(hex) {
  cursor = hex;
  byId("chooser").hex.value = named(hex);
  htmx.trigger("#chooser", "choose");
  draw();
}

const bring = (hex) => document.dispatchEvent(new CustomEvent("map:bring", { detail: center(hex) }));

// In one queue, so that taking back never overtakes the stroke that it is meant for.
const queue = (address, values) => post("#strokes", address, values);

const send = (hexes) => queue(byId("strokes").dataset.address, { tool: tool(), hexes: hexes.map(named).join(" ") });

on("click", ({ target }) => target.closest("#take-back") && queue(byId("strokes").dataset.takeBack));

on("map:tap", ({ detail }) => choose(hexAt(detail)));

on("map:press", (event) => {
  if (!tool()) return;
  event.preventDefault();
  [stroke, last] = [[hexAt(event.detail)], event.detail];
  draw();
});

// A quick hand skips hexes between two moves. A line counts a hex only near its middle, so that
// grazing a corner makes no kink.
on("map:drag", ({ detail }) => {
  const steps = Math.ceil(Math.hypot(detail.x - last.x, detail.y - last.y) / 5);
  for (let step = 1; step <= steps; step++) {
    const point = { x: last.x + ((detail.x - last.x) * step) / steps, y: last.y + ((detail.y - last.y) * step) / steps };
    const hex = hexAt(point);
    const grazes = Math.hypot(center(hex).x - point.x, center(hex).y - point.y) > 23;
    if (!grazes && !same(hex, stroke.at(-1))) stroke.push(hex);
  }
  last = detail;
  draw();
});

on("map:release", ({ detail }) => {
  if (!detail.abandoned) send(stroke);
  stroke = [];
  if (detail.abandoned) draw();
});

on("map:key", (event) => {
  const { key, step, shiftKey, middle } = event.detail;
  if (!step && key !== "Enter" && key !== " ") return;
  event.preventDefault();
  const from = cursor ?? hexAt(middle);
  const to = step ? [from[0] + step[0], from[1] + step[1]] : from;
  if (tool() && (shiftKey || !step)) send(step ? [from, to] : [from]);
  choose(to);
  bring(to);
});

// The cursor is ours, except when a hex's number is typed: a page that is drawn again may be behind.
// Until a hex is chosen, it follows the party.
let isTyped = false;
on("submit", ({ target }) => (isTyped = target.id === "chooser"));

function follow({ target }) {
  if (!byId("chooser")) return;
  const chosen = byId("hex").dataset.hex && numbers(byId("hex").dataset.hex);
  byId("chooser").hex.dataset.view = "";
  const differs = cursor && !same(chosen, cursor);
  if (isTyped && target.id === "hex") {
    [cursor, isTyped] = [chosen || cursor, false];
    if (chosen) bring(chosen);
  } else if (differs && !byId("chooser").hex.value) {
    cursor = chosen || null;
    if (chosen && !stroke.length) bring(chosen);
  } else if (differs && target.id !== "hex") choose(cursor);
  cursor ??= chosen || null;
  draw();
}

on("keydown", (event) => {
  if (event.target.closest("dialog, [type=text]")) return;
  if (event.key === "Escape") byId("tool-none")?.click();
  if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  byId(event.shiftKey ? "redo" : "take-back")?.click();
});

on("htmx:afterSettle", follow);
on("DOMContentLoaded", follow);
