// After a step of the GM's own, what came of it is the first thing in view.

import { openOnKeys } from "../web/lists.js";

const result = () => document.getElementById("result");
let step = result().dataset.step;

document.addEventListener("redrawn", ({ detail }) => {
  const isNew = step !== result().dataset.step;
  step = result().dataset.step;
  if (!isNew) return;
  result().scrollTop = 0;
  // The server has drawn the fields of only those folds that are still wanted.
  for (const fold of document.querySelectorAll(".part")) fold.open = fold.children.length > 1;
  if (detail.cause === "changed-elsewhere") return;
  scrollTo(0, 0);
  if (document.activeElement === document.body) result().focus({ preventScroll: true });
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("a[href='#night'], a[href='#camp']")) document.querySelector(`${target.hash}:not([open]) > summary`)?.click();
});

// On a closed list, each arrow or letter would add a chip or set out for another place.
openOnKeys("select:is([name=add], [name=direction])");
