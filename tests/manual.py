"""Writes docs/rules.md from the product's own Rules page: `make docs`."""

import os
from pathlib import Path

import django
from bs4 import BeautifulSoup
from django.template.loader import render_to_string
from markdownify import markdownify

RULES = Path(__file__).parents[1] / "docs" / "rules.md"
PARTS = (
    "checks",
    "travel",
    "conveyances",
    "map",
    "encounters",
    "weather",
    "camp",
    "evening",
    "turns",
    "caving",
    "traits",
)
OPENING = """# The rules

These are the Expedition preset's. The **Rules** page of a campaign has its own, with its preset
and house rules. A **ruling** is Hardtack's, where the written rules are silent or unclear.
`make docs` writes this file from that page.

"""


def rules_as_markdown():
    from campaign.models import Campaign
    from campaign.reference.readers import read_reference
    from campaign.web.game import Game
    from rules.state.party import Party
    from rules.state.plan import Plan
    from rules.state.ruleset import Ruleset

    game = Game(Campaign(pk=1), Party(), Ruleset(), Plan())
    context = read_reference(game.ruleset) | {"game": game}
    html = "".join(render_to_string(f"reference/{part}.html", context) for part in PARTS)
    page = BeautifulSoup(html, "html.parser")
    for ruling in page.select(".ruling"):
        ruling.insert(0, BeautifulSoup("<b>Ruling.</b> ", "html.parser"))
    for tag in page.select(".tag"):
        tag.string = f"({tag.text})"
    text = markdownify(str(page), heading_style="atx", strip=["a"], bullets="-")
    return f"{OPENING}{text.strip()}\n"


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    RULES.write_text(rules_as_markdown(), encoding="utf-8")
