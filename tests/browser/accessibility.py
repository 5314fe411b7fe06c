"""What every view must pass."""

from axe_playwright_python.sync_playwright import Axe

_AXE = Axe().axe_script
_WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
# The dark scheme changes nothing but colors.
_COLORS = _WCAG | {"runOnly": ["color-contrast", "link-in-text-block"]}
_VIOLATIONS = """async (options) => (await axe.run(options)).violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
# Links within a sentence are exempt, and a checkbox or radio button is touched by its label.
_SMALL_TARGETS = """() => [...document.querySelectorAll(
        "a:not(p a, .skip), button, select, summary, input[type=text], .form-check")]
    .filter((each) => each.checkVisibility() && !each.matches(".visually-hidden"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""
_TOO_WIDE = """() => [document.documentElement, document.querySelector("dialog")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.tagName} scrolls sideways`)"""


def violations(page):
    """Of WCAG 2.1 AA, in the light scheme and the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE)
    found = []
    for scheme, options in (("light", _WCAG), ("dark", _COLORS)):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(
            "document.getAnimations().forEach((e) => e instanceof CSSTransition && e.finish())"
        )
        found += page.evaluate(_VIOLATIONS, options)
    return found


def faults_on_a_phone(page):
    return page.evaluate(_TOO_WIDE) + page.evaluate(_SMALL_TARGETS)
