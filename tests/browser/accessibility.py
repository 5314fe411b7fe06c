"""What every view must pass."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

_AXE = Axe().axe_script
_WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
# The dark scheme changes nothing but colors.
_COLORS = _WCAG | {"runOnly": ["color-contrast", "link-in-text-block"]}
_VIOLATIONS = """async (options) => (await axe.run(options)).violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
_LOOKS = Path(__file__).with_name("looks.js").read_text(encoding="utf-8")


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


def _looks(page, check):
    page.evaluate(_LOOKS)
    return page.evaluate(f"looks.{check}()")


def under_a_notice(page):
    return _looks(page, "underANotice")


def faults_on_a_phone(page):
    """In a narrow font and a wide one, and with the browser's text at twice its size."""
    faults = _looks(page, "tooSmall") + _looks(page, "misfits") + under_a_notice(page)
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.wait_for_function("() => matchMedia('(width < 18rem)').matches")
    faults += [f"with large text, {fault}" for fault in _looks(page, "misfits")]
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    browser.detach()
    return faults
