// Panning and zooming the SVG #map by mouse, touch and keyboard.
//
// It tells the page's other scripts of a "map:press" (which they may cancel, to drag a tool in place
// of the map), "map:drag", "map:release", "map:tap", "map:hover", "map:key", "map:moved" and
// "map:drawn". They ask for a point with "map:bring", and for the party with "map:follow".

const map = () => document.getElementById("map");
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`map:${name}`, { detail, cancelable: true }));
const on = (name, handle, options) => document.addEventListener(name, handle, options);
const numbers = (text) => text.split(" ").map(Number);

const within = (value, middle, span) => Math.max(middle - span / 2, Math.min(value, middle + span / 2));
const [LARGEST, CLOSE, READABLE, SLIP, MARGIN] = [6, 1.35, 1.1, 5, 4];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The point in the middle, and pixels to a unit of the map.
let view = null;
// The map and its names, which may reach past its edge.
let extent = null;

function measure() {
  const { x, y, width, height } = map().querySelector(".places")?.getBBox() ?? {};
  const boxes = [numbers(map().dataset.whole), ...(width ? [[x - MARGIN, y, width + 2 * MARGIN, height]] : [])];
  const [left, top] = [0, 1].map((n) => Math.min(...boxes.map((box) => box[n])));
  const [right, bottom] = [0, 1].map((n) => Math.max(...boxes.map((box) => box[n] + box[n + 2])));
  return [left, top, right - left, bottom - top];
}

function whole() {
  const [left, top, width, height] = (extent ??= measure());
  const scale = Math.min(map().clientWidth / width, map().clientHeight / height, 2);
  return { x: left + width / 2, y: top + height / 2, scale, width, height };
}

function onParty() {
  const [x, y] = numbers(map().dataset.party);
  return { x, y, scale: Math.max(view?.scale ?? 0, map().closest("#center") && map().clientWidth > 500 ? CLOSE : READABLE) };
}

function show(wanted = view) {
  if (!map()?.clientHeight) return;
  const all = whole();
  wanted ??= map().dataset.party && (map().closest("#center") || all.scale < 0.6) ? onParty() : all;
  const scale = Math.max(all.scale / 1.5, Math.min(wanted.scale, LARGEST));
  view = { x: within(wanted.x, all.x, all.width), y: within(wanted.y, all.y, all.height), scale };
  const [width, height] = [map().clientWidth / scale, map().clientHeight / scale];
  const box = [view.x - width / 2, view.y - height / 2, width, height];
  map().setAttribute("viewBox", box.join(" "));
  tell("moved", { box, scale });
}

function pointAt({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(map().getScreenCTM().inverse());
}

function zoom(factor, about = view) {
  const kept = view.scale / Math.min(view.scale * factor, LARGEST);
  show({ x: about.x + (view.x - about.x) * kept, y: about.y + (view.y - about.y) * kept, scale: view.scale / kept });
}

const pan = (right, down) => show({ ...view, x: view.x - right / view.scale, y: view.y - down / view.scale });

// One pointer drags the map or a tool, and two pinch.

const pointers = new Map();
let gesture = null;

on("pointerdown", (event) => {
  if (!event.target.closest("#map")) return;
  map().setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  if (gesture?.isTool) tell("release", { abandoned: true });
  const isAlone = pointers.size === 1 && event.button === 0;
  gesture = { start: event, view, mayTap: isAlone, isTool: isAlone && !tell("press", pointAt(event)) };
});

on("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return void (event.target.closest("#map") && tell("hover", pointAt(event)));
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  if (gesture.mayTap && apart(event, gesture.start) < SLIP) return;
  gesture.mayTap = false;
  const other = [...pointers.values()].find((each) => each !== before);
  pointers.set(event.pointerId, event);
  if (gesture.isTool) return void tell("drag", pointAt(event));
  pan((event.clientX - before.clientX) / pointers.size, (event.clientY - before.clientY) / pointers.size);
  if (other) {
    const between = { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 };
    zoom(apart(event, other) / (apart(before, other) || 1), pointAt(between));
  }
});

for (const name of ["pointerup", "pointercancel"]) {
  on(name, (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const abandoned = name === "pointercancel";
    if (gesture.isTool) tell("release", { abandoned });
    else if (gesture.mayTap && !abandoned) tell("tap", pointAt(event));
    // The browser has taken the swipe to scroll the page.
    else if (abandoned) show(gesture.view);
    gesture = {};
  });
}

on("pointerout", ({ target }) => target.closest("#map") && tell("hover"));

on("contextmenu", (event) => (pointers.size || event.target.closest("#map")) && event.preventDefault());

on(
  "wheel",
  (event) => {
    const scrollsThePage = event.target.closest("#center") && !event.ctrlKey && document.documentElement.scrollHeight > innerHeight + 1;
    if (!event.target.closest("#map") || scrollsThePage) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode || event.ctrlKey ? 0.02 : 0.002)), pointAt(event));
  },
  { passive: false },
);

function press(key, event) {
  const step = ARROWS[key];
  if (!tell("key", { key, step, shiftKey: event.shiftKey, middle: view })) return true;
  if (step) pan(-20 * step[0], -20 * step[1]);
  else if (key === "+" || key === "=") zoom(1.4);
  else if (key === "-") zoom(1 / 1.4);
  else if (key === "0") show(whole());
  else if (key === "p" && map().dataset.party) show(onParty());
  else return false;
  return true;
}

on("keydown", (event) => {
  const isOurs = event.target.id === "map" && !(event.ctrlKey || event.metaKey || event.altKey);
  if (isOurs && press(event.key, event)) event.preventDefault();
});
on("click", (event) => {
  const button = event.target.closest("[data-key]");
  if (button) press(button.dataset.key, event);
});

on("map:bring", ({ detail: { x, y } }) => {
  const [across, down] = [map().clientWidth, map().clientHeight].map((side) => side / 2 / view.scale - 40);
  show({ ...view, x: within(view.x, x, 2 * across), y: within(view.y, y, 2 * down) });
});

on("map:follow", ({ detail }) => map().dataset.party && show(detail.zoomIn ? onParty() : { ...onParty(), scale: view.scale }));

const sizes = new ResizeObserver(() => show());

// Another map, or the same one at another size, starts from a fresh view.
let drawn = null;
function adopt() {
  const bounds = map()?.dataset.whole;
  if (bounds !== drawn && !map()?.closest(".play")) view = null;
  [drawn, extent] = [bounds, null];
  if (!map()) return;
  sizes.observe(map());
  show();
  tell("drawn");
}

on("redrawn", adopt);
on("DOMContentLoaded", adopt);
