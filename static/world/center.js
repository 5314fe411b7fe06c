// Today's map: a click on a hex sets out for it, or offers to put the party there.

import { bring, byId, hexAt, named, numbers, on, outline, post } from "./grid.js";
import "./names.js";

let cursor, offered, tapped, party;

function onMap([column, row]) {
  const [left, top, right, bottom] = numbers(byId("map").dataset.span);
  return column >= left && column <= right && row >= top && row <= bottom;
}

function point(hex) {
  cursor = hex && onMap(hex) ? hex : offered;
  byId("cursor").setAttribute("d", cursor ? outline(cursor) : "");
}

const send = (hex) => post(byId("bearings").dataset.address, { hex: named(hex) }, [hex]);

function offer(hex) {
  offered = byId("put-party") && hex;
  if (offered) Object.assign(byId("put-party"), { hidden: false, textContent: `Put the party in ${named(hex)}` });
}

function pick(hex) {
  if (!onMap(hex)) return;
  offer(hex);
  point(hex);
  if (!offered) send(hex);
}

on("map:hover", ({ detail }) => point(detail && hexAt(detail)));

// A touch that only stops the page from gliding is a tap, but no click.
on("map:press", () => (tapped = null));
on("map:tap", ({ detail }) => (tapped = hexAt(detail)));
on("click", ({ target, detail: clicks }) => {
  if (tapped && clicks < 2 && target.closest("#map")) pick(tapped);
  if (target.id === "put-party") send(offered);
  tapped = null;
});

on("map:key", (event) => {
  const { key, step, middle } = event.detail;
  if (!step && key !== "Enter" && key !== " ") return;
  event.preventDefault();
  const from = cursor ?? (party ? numbers(byId("bearings").dataset.hex) : hexAt(middle));
  const to = step ? [from[0] + step[0], from[1] + step[1]] : from;
  if (!step) pick(to);
  else if (onMap(to)) point(to);
  byId("pointed").textContent = `Hex ${named(cursor ?? from)}`;
  bring(cursor ?? from);
  if (offered && !step) byId("put-party").focus();
});

on("map:drawn", () => {
  const hasMoved = party !== undefined && party !== byId("map").dataset.party;
  const isPlaced = party === "";
  party = byId("map").dataset.party;
  offer(offered);
  point(hasMoved ? null : cursor);
  if (hasMoved) document.dispatchEvent(new CustomEvent("map:follow", { detail: { zoomIn: isPlaced } }));
});

// A browser does not ask again for land that failed to come.
on("redrawn", () => {
  const land = document.querySelectorAll("#map use[href^='/']");
  if (land[0]?.getBBox().width === 0) for (const use of land) use.setAttribute("href", use.getAttribute("href"));
});
