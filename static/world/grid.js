// The hexes of #map, and their numbers. The geometry is that of rules/state/hexes.py.

export const byId = (id) => document.getElementById(id);
export const on = (name, handle) => document.addEventListener(name, handle);
export const numbers = (text) => text.split(" ").map(Number);

const [ACROSS, DOWN] = [45, 52];

export function center([column, row]) {
  const [pointy, shiftsEven] = numbers(byId("map").dataset.grid);
  const shift = (line) => ((line % 2 === 0) === Boolean(shiftsEven) ? DOWN / 2 : 0);
  return pointy ? { x: DOWN * column + shift(row), y: ACROSS * row } : { x: ACROSS * column, y: DOWN * row + shift(column) };
}

export function hexAt({ x, y }) {
  const [pointy] = numbers(byId("map").dataset.grid);
  const [column, row] = [Math.round(x / (pointy ? DOWN : ACROSS)), Math.round(y / (pointy ? ACROSS : DOWN))];
  const near = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => [column + right, row + down]));
  const distance = (hex) => Math.hypot(center(hex).x - x, center(hex).y - y);
  return near.reduce((best, hex) => (distance(hex) < distance(best) ? hex : best));
}

export function named(hex) {
  const digits = hex.map((n) => (n < 0 ? "-" : "") + String(Math.abs(n)).padStart(2, "0"));
  return digits.join(hex.some((n) => Math.abs(n) > 99) ? "." : "");
}

export const outline = (hex) => `M${center(hex).x} ${center(hex).y}${byId("map").dataset.outline}`;

export const bring = (hex) => document.dispatchEvent(new CustomEvent("map:bring", { detail: center(hex) }));

// Each request is sent by its own outline of the hexes, which shows while it is in the page's queue.
export function post(address, values, hexes = []) {
  const unsent = byId("unsent");
  for (const sent of unsent.querySelectorAll(":not([data-pending])")) sent.remove();
  unsent.insertAdjacentHTML("beforeend", `<path d="${hexes.map(outline).join("")}"/>`);
  htmx.ajax("POST", address, { source: unsent.lastChild, target: "#dialog", values });
}

// Thousands of numbers would slow every move, so only those that can be read are drawn.
on("map:moved", ({ detail: { box: [x, y, width, height], scale } }) => {
  const [from, to] = [hexAt({ x, y }), hexAt({ x: x + width, y: y + height })];
  let texts = "";
  for (const [left, top, right, bottom] of scale > 0.8 ? byId("map").dataset.numbered.split(",").map(numbers) : []) {
    for (let column = Math.max(left, from[0] - 1); column <= Math.min(right, to[0] + 1); column++) {
      for (let row = Math.max(top, from[1] - 1); row <= Math.min(bottom, to[1] + 1); row++) {
        const at = center([column, row]);
        texts += `<text x="${at.x}" y="${at.y - 16}">${named([column, row])}</text>`;
      }
    }
  }
  byId("numbers").innerHTML = texts;
});
