import re

from tests.manual import RULES, rules_as_markdown

PAGES = [RULES.parents[1] / "README.md", *RULES.parent.glob("*.md")]


def test_the_written_rules_are_those_of_the_product():
    assert RULES.read_text(encoding="utf-8") == rules_as_markdown(), "run: make docs"


def anchors(file):
    headings = re.findall(r"^#+ (.+)", file.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_between_the_docs_leads_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)


def test_every_file_that_the_architecture_names_is_there():
    root, page = RULES.parents[1], RULES.with_name("architecture.md").read_text("utf-8")
    named = re.findall(r"`((?:rules|campaign|templates|tests)/[\w./]*)`", page)
    assert named
    assert [each for each in named if not (root / each).exists()] == []
