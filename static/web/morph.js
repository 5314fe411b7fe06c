// hx-swap="morph" makes the page, or a part with an id, like a fresh drawing of it, and changes only what differs.
// What stays keeps its focus, scroll and typing by itself.

const MARKS = ["data-unsaved", "data-pending"];
let typingIn;

// A button never becomes another under the pointer, nor keeps a listener for what it no longer asks.
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const [id, get, post, values] = ["id", "hx-get", "hx-post", "hx-vals"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...(id ? [id, get === null, post === null] : [get, post, values])].join(" ");
}

// Whatever is moved loses its focus and scroll, so others make way for these.
const holdsState = (node) => node.hasAttribute?.("id") || node.contains(document.activeElement);
const comesAfter = (node, other) => other?.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;

function morphChildren(old, fresh) {
  const spare = Map.groupBy([...old.childNodes], keyOf);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  let next = old.firstChild;
  for (const [match, node] of pairs) {
    if (match && (match === next || (holdsState(match) && comesAfter(match, next)))) next = match.nextSibling;
    else old.insertBefore(match ?? node, next);
    if (match) morph(match, node);
  }
}

function morphAttributes(old, fresh) {
  const kept = [...MARKS, "open", ...(fresh.dataset.keeps?.split(" ") ?? [])];
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (kept.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.toggleAttribute("open", old.hasAttribute("open") || fresh.matches("details:has(.is-invalid)"));
}

function morph(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (fresh.hasAttribute("data-unchanged")) return;
  const follows = old.matches("input, select, textarea") && old.form?.matches("[data-changes]");
  const { value, checked } = follows && !old.dataset.unsaved && old !== typingIn ? fresh : old;
  morphAttributes(old, fresh);
  morphChildren(old, fresh);
  if (follows && old.value !== value) old.value = value;
  if (follows && old.checked !== checked) old.checked = checked;
}

// Half of a number may be saved as it is typed, and must not be tidied under the typist's hands.
document.addEventListener("input", ({ target }) => (typingIn = target.type === "text" ? target : null));
document.addEventListener("focusout", ({ target }) => {
  if (target === typingIn && target.form?.matches("[data-changes]") && !target.dataset.unsaved) target.value = target.defaultValue;
  typingIn = null;
});

htmx.defineExtension("morph", {
  handleSwap(style, target, fresh) {
    if (style !== "morph") return false;
    const focused = document.activeElement;
    const opener = focused.closest("details")?.firstElementChild;
    const unfolded = [...target.querySelectorAll("[data-team][open] > * > [id]")];
    morphChildren(target, fresh.getElementById(target.id));
    // A team parts when one of it dies or leaves, and its parts are new folds.
    for (const { id } of unfolded) document.getElementById(id)?.closest("[data-team]")?.toggleAttribute("open", true);
    // Of two rows that change places, one has to be moved.
    if (document.activeElement === document.body) (focused.isConnected ? focused : opener)?.focus({ preventScroll: true });
    document.getElementById("notices").append(...(fresh.getElementById("notices")?.children ?? []));
    return [target];
  },
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id === "page") htmx.trigger(target, "redrawn", { cause: detail.requestConfig.triggeringEvent?.type });
});
