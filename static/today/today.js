// After a step of the GM's own, what came of it is the first thing in view.

const result = () => document.getElementById("result");
let step = result().dataset.step;

document.addEventListener("redrawn", ({ detail }) => {
  const isNew = step !== result().dataset.step;
  step = result().dataset.step;
  if (!isNew) return;
  result().scrollTop = 0;
  if (detail.cause === "changed-elsewhere") return;
  scrollTo(0, 0);
  if (document.activeElement === document.body) result().focus({ preventScroll: true });
});
