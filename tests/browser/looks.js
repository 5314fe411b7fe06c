// Each function lists what is wrong with the view as it stands.
(() => {
  const CONTROLS = "a:not(p a, .skip), button, select, summary, input[type=text], .form-check";
  const scope = () => document.querySelector("dialog[open]") ?? document.body;
  const isShown = (each) => each.checkVisibility() && !each.closest(".visually-hidden") && each.getBoundingClientRect().height > 1;
  const shown = (selector) => [...scope().querySelectorAll(selector)].filter(isShown);
  const named = (fault) => (each) => `${fault}: ${each.outerHTML.slice(0, 120)}`;
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  // Links within a sentence are exempt, and a checkbox or radio button is touched by its label.
  const smallTargets = () =>
    shown(CONTROLS).filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map(named("under 44 px"));

  // A drawing's lettering is scaled with it. Text of size 0 is for screen readers.
  function smallText() {
    const hasText = (each) => each.matches("input, select") || [...each.childNodes].some((node) => node.data?.trim() && node.nodeType === Node.TEXT_NODE);
    const size = (each) => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.()?.a ?? 1);
    return shown(":not(.map *, .side-view svg *, [type=radio], [type=checkbox])")
      .filter((each) => hasText(each) && size(each) > 0 && size(each) < 13.9)
      .map(named("text under 14 px"));
  }

  function tooWide() {
    const box = document.querySelector("dialog[open]") ?? document.documentElement;
    if (box.scrollWidth <= box.clientWidth) return [];
    const juts = (each) => each.getBoundingClientRect().right > box.getBoundingClientRect().left + scrollX + box.clientWidth + 1;
    const outermost = shown(":not(svg *)").filter((each) => juts(each) && !juts(each.parentElement));
    return ["scrolls sideways", ...outermost.slice(0, 3).map(named("too wide"))];
  }

  function floats(each) {
    return each !== scope() && (/fixed|sticky|absolute/.test(getComputedStyle(each).position) || floats(each.parentElement));
  }

  function overlaps() {
    const boxes = shown("button, select, input[type=text], .form-check-label")
      .filter((each) => !floats(each))
      .map((each) => [each, each.getBoundingClientRect()]);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 8 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 20;
    return boxes.filter(([, a], n) => boxes.slice(0, n).some(([, b]) => meet(a, b))).map(([each]) => named("overlaps")(each));
  }

  // At the end of the page, nothing more can be scrolled out from under a notice.
  async function underANotice() {
    const [notices, top] = [document.getElementById("notices"), scrollY];
    const notice = notices.appendChild(Object.assign(document.createElement("p"), { className: "notice error" }));
    notice.textContent = "The game has moved on since that page was drawn. Nothing has changed.";
    await frame();
    scrollTo({ top: 1e6, behavior: "instant" });
    const box = notices.getBoundingClientRect();
    const covered = new Set();
    for (let x = box.left + 4; x < box.right; x += 30) {
      for (let y = box.top + 2; y < box.bottom; y += 15) document.elementsFromPoint(x, y).forEach((each) => covered.add(each));
    }
    notice.remove();
    await frame();
    scrollTo({ top, behavior: "instant" });
    return [...covered].filter((each) => each.matches(CONTROLS)).map(named("under a notice"));
  }

  function inFont(family, check) {
    const { style } = document.documentElement;
    const names = ["--bs-body-font-family", "--serif"];
    for (const name of names) style.setProperty(name, family);
    const faults = check();
    for (const name of names) style.removeProperty(name);
    return faults;
  }

  const NARROW = '"DejaVu Sans Condensed", "Arial Narrow", sans-serif';
  const WIDE = '"DejaVu Sans", Verdana, sans-serif';
  const misfits = () => inFont(WIDE, () => [...tooWide(), ...overlaps()]);
  const tooSmall = () => inFont(NARROW, () => [...smallTargets(), ...smallText()]);
  window.looks = { misfits, tooSmall, underANotice };
})();
