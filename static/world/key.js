// The key and its map: an entry that is opened shows its hex, and a hex that is chosen is searched for.

import { bring, byId, hexAt, named, numbers, on, outline } from "./grid.js";
import "./names.js";

let cursor = null;

function point(hex) {
  cursor = hex;
  byId("cursor").setAttribute("d", outline(hex));
  bring(hex);
}

// An empty key has no field to search in.
function choose(hex) {
  point(hex);
  if (!byId("key-search")) return location.assign(`?hex=${named(hex)}`);
  byId("key-words").value = named(hex);
  htmx.trigger("#key-search", "input");
}

on("map:tap", ({ detail }) => choose(hexAt(detail)));

on("map:key", (event) => {
  const { step, middle } = event.detail;
  if (!step) return;
  event.preventDefault();
  const [column, row] = cursor ?? hexAt(middle);
  choose([column + step[0], row + step[1]]);
});

on("click", ({ target }) => {
  const entry = target.closest(".key-entry > summary")?.parentElement;
  if (entry && !entry.open) point(numbers(entry.dataset.hex));
  if (target.id === "whole-key") {
    [byId("key-words").value, byId("key-among").value] = ["", "all"];
    htmx.trigger("#key-search", "submit");
  }
  if (target.dataset.page) {
    byId("key-page").value = target.dataset.page;
    htmx.trigger(document.body, "unfolded");
  }
});

// The address keeps the search, for a reload or a bookmark. A new list is read from its top.
let listed = null;
on("map:drawn", () => {
  if (!byId("key-search")) return;
  const { hex } = byId("key-count").dataset;
  const asked = { q: byId("key-words").defaultValue, among: byId("key-among").value, page: byId("key-page").value };
  const address = `?${new URLSearchParams(asked)}`;
  if (address === listed) return;
  if (listed) byId("key-search").scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", (listed = address));
  if (hex) point(numbers(hex));
});
