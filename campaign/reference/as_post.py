"""The players' Rules page as the blocks of a post. It reads the page, so the two cannot differ."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile

from bs4 import BeautifulSoup, Tag
from django.template.loader import render_to_string

from campaign.models import Seat
from campaign.posts.blocks import Block, Heading, Prose, TableBlock
from campaign.reference.readers import read_book
from campaign.web.game import Game


@dataclass(frozen=True)
class Section:
    """`key` is its anchor on the page."""

    key: str
    title: str
    blocks: list[Block]


def read_sections(game: Game) -> list[Section]:
    """As the party's own link has them."""
    seat = Seat(campaign=game.campaign)
    known = game.as_known_to(seat)
    html = render_to_string("reference/book.html", {"game": known, "seat": seat} | read_book(known))
    page = BeautifulSoup(html, "html.parser")
    sections: list[Section] = []
    for element in dropwhile(lambda e: e.name != "h2", page.select("h2, h3, p, table")):
        if element.name == "h2":
            sections.append(Section(str(element["id"]), _text(element), []))
        section = sections[-1]
        if element.name == "h3" and section.blocks == [Heading(section.title)]:
            # A subheading names its section too.
            section.blocks.clear()
        section.blocks.extend(_blocks(element, section.title))
    return sections


def _blocks(element: Tag, section: str) -> Iterator[Block]:
    match element.name:
        case "h2":
            yield Heading(section)
        case "h3":
            yield Heading(f"{section} · {_text(element)}")
        case "p":
            is_ruling = "ruling" in element.get_attribute_list("class")
            yield Prose(f"Ruling: {_text(element)}" if is_ruling else _text(element))
        case "table":
            head, *rows = ([_text(e) for e in row.select("th, td")] for row in element.select("tr"))
            yield TableBlock(head, rows, are_figures=all(row[0][:1].isdigit() for row in rows))


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())
