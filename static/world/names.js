// Keeps the names of places whole in the frame, and clear of the party's flag and the zoom buttons.
//
// The land has each name where it best fits the whole map. Those in view are drawn again in #names.

import { byId, numbers, on } from "./grid.js";

// With more in view, they are too small to be worth moving.
const MOST = 60;
const [LINE, MARGIN] = [12, 3];

let view;
let fetched = {};

// Today's land is a file, whose parts a page can show but not reach into.
function namesOfTheLand() {
  const address = document.querySelector("#map .places use")?.getAttribute("href");
  if (!address) return document.querySelectorAll("#map .places > text");
  if (address !== fetched.address) fetchNames((fetched = { address }));
  return fetched.names;
}

async function fetchNames(land) {
  const reply = await fetch(land.address).catch(() => null);
  const file = reply?.ok && (await reply.text().catch(() => null));
  land.hasFailed = !file;
  if (!file) return;
  land.names = new DOMParser().parseFromString(file, "image/svg+xml").querySelectorAll("#places > text");
  draw();
}

const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const between = (least, value, most) => Math.max(least, Math.min(value, most));

function obstacles() {
  const [map, found] = [byId("map"), []];
  if (map.dataset.party) {
    const [x, y] = numbers(map.dataset.party);
    found.push({ x: x - 7, y: y - 24, width: 24, height: 31 });
  }
  const buttons = document.querySelector(".viewer .zoom")?.getBoundingClientRect();
  if (buttons) {
    const { x, y } = new DOMPoint(buttons.x, buttons.y).matrixTransform(map.getScreenCTM().inverse());
    found.push({ x, y, width: buttons.width / view.scale, height: buttons.height / view.scale });
  }
  return found;
}

// The nearest first.
function placesFor({ x, y, width, height }) {
  const [left, top, across, down] = view.box;
  const shifted = (right, lower) => ({
    x: between(left + MARGIN, x + right, left + across - width - MARGIN),
    y: between(top, y + lower, top + down - height),
    width,
    height,
  });
  return [0, LINE, 2 * LINE, 3 * LINE].flatMap((lower) => [0, -1, 1].map((side) => shifted((side * width) / 4, lower)));
}

function arrange(names) {
  const inTheWay = obstacles();
  const boxes = names.map((name) => name.getBBox()).map(({ x, y, width, height }) => ({ x, y: y + 2, width, height: height - 4 }));
  names.forEach((name, n) => {
    const [first, places, others] = [boxes[n], placesFor(boxes[n]), [...inTheWay, ...boxes.toSpliced(n, 1)]];
    boxes[n] = places.find((place) => !others.some((other) => meet(place, other))) ?? places[0];
    name.setAttribute("transform", `translate(${boxes[n].x - first.x} ${boxes[n].y - first.y})`);
  });
}

function draw() {
  if (!byId("map")) return;
  const [all, [x, y, width, height]] = [namesOfTheLand(), view.box];
  const middleOf = (name) => ({ x: Number(name.getAttribute("x")), y: name.getAttribute("y") - 4, width: 0, height: 0 });
  const inView = [...(all ?? [])].filter((name) => meet(middleOf(name), { x, y, width, height }));
  const isArranged = byId("names").classList.toggle("arranged", Boolean(all) && inView.length <= MOST);
  const copies = isArranged ? inView.map((name) => document.importNode(name, true)) : [];
  byId("names").replaceChildren(...copies);
  arrange(copies);
}

on("map:moved", ({ detail }) => {
  view = detail;
  draw();
});

// A file that failed to come is asked for again.
on("map:drawn", () => {
  if (!fetched.hasFailed) return;
  fetched = {};
  draw();
});
