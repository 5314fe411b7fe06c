// Choosing a hex, and dragging a tool across hexes.

import { bring, byId, center, hexAt, named, numbers, on, outline, post } from "./grid.js";
import "./names.js";

const same = (a, b) => String(a) === String(b);
const tool = () => document.querySelector("[name=tool]:checked")?.value;

let cursor = null;
let stroke = [];
let last = null;

function draw() {
  byId("cursor").setAttribute("d", cursor ? outline(cursor) : "");
  byId("stroke").setAttribute("d", stroke.map(outline).join(""));
}

// What is chosen is kept apart from the field, in which a number may be half typed.
function choose(hex) {
  cursor = hex;
  byId("chosen").value = named(hex);
  htmx.trigger("#chosen", "choose");
  draw();
}

const send = (hexes) => post(byId("strokes").dataset.address, { tool: tool(), hexes: hexes.map(named).join(" ") }, hexes);

on("click", ({ target }) => target.closest("#take-back") && post(byId("strokes").dataset.takeBack, {}));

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
  draw();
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

const shownHex = () => (byId("hex").dataset.hex ? numbers(byId("hex").dataset.hex) : null);

on("htmx:afterSettle", ({ detail }) => {
  if (detail.requestConfig.elt.id !== "chooser" || !shownHex()) return;
  cursor = shownHex();
  byId("chosen").value = named(cursor);
  bring(cursor);
  draw();
});

// Until a hex is chosen, the cursor follows the party. After that, a fresh page may be behind it.
on("map:drawn", () => {
  const hasMoved = cursor && !same(shownHex(), cursor);
  if (hasMoved && byId("chosen").value) return choose(cursor);
  cursor = shownHex();
  if (hasMoved && cursor && !stroke.length) bring(cursor);
  draw();
});

on("keydown", (event) => {
  if (event.target.closest("dialog, [type=text]")) return;
  if (event.key === "Escape") byId("tool-none")?.click();
  if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  byId(event.shiftKey ? "redo" : "take-back")?.click();
});
