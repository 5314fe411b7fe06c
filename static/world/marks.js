// Marking the centers of two hexes on a picture. A third mark replaces the nearer of the two.

const fields = ["first_at", "second_at"].map((name) => document.querySelector(`[name=${name}]`));
const pointOf = (field) => field.value.split(/[ ,;]+/).map(Number);

function draw() {
  const crosses = fields.filter((field) => field.value).map((field) => `M${pointOf(field).join(" ")}h0`);
  document.getElementById("marks").setAttribute("d", crosses.filter((each) => !each.includes("NaN")).join(""));
}

function mark({ x, y }) {
  const distance = (field) => (field.value ? Math.hypot(pointOf(field)[0] - x, pointOf(field)[1] - y) : -1);
  const field = distance(fields[0]) <= distance(fields[1]) ? fields[0] : fields[1];
  field.value = `${Math.round(x)}, ${Math.round(y)}`;
  field.form[field.name.replace("_at", "")].focus({ preventScroll: true });
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("map:tap", ({ detail }) => mark(detail));
document.addEventListener("map:key", (event) => {
  if (event.detail.key !== "Enter") return;
  event.preventDefault();
  mark(event.detail.middle);
});
document.addEventListener("input", draw);
draw();
