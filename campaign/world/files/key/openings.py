"""Lines that start with a hex's number, any of which may open an entry."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from string import ascii_lowercase

from campaign.world.files.key.names import SEPARATORS, as_stated, run_in, split_name, split_title
from rules.state.hexes import Hex

_HEX = (
    r"-?[0-9]{1,3}(?:[./]|, ?)-?[0-9]{1,3}(?![0-9])"
    r"|(?<=hex )[0-9]{1,2}[ -][0-9]{1,2}(?![0-9])"
    r"|[0-9]{6}|[0-9]{3,4}|-[0-9]{2}-?[0-9]{2}"
    r"|[0-9]{2}-[0-9]{2}|(?-i:A?[A-Z])[0-9]{1,2}"
)
_LETTERED = re.compile(r"(a?)([a-z])([0-9]{1,3})")
_APART = re.compile(r"(-?[0-9]+)(?:[./ ]|, ?|(?<=^[0-9])-|(?<=^[0-9]{2})-)(-?[0-9]+)")
_TOGETHER = re.compile(r"([0-9]{3})([0-9]{3})|(-?[0-9]{1,2})(-?[0-9]{2})")
_OPENING = re.compile(
    r"(?P<indent>\s{0,12})(?:(?P<heading>#{1,6}) +"
    r"|(?P<bullet>[-*+•●◦▪\uf0b7>]|[0-9]{1,4}[.)])\s+(?=\S))??"
    r"(?P<bold>\*{1,3}|_{1,3}|\[b\])?(?:\[\[?|\()?(?P<word>hex(?:es)?[ :]*)?#?[(\[]?"
    rf"(?P<number>{_HEX})[a-z]?(?P<others>(?:(?:, ?| ?[/&+] ?| and )[0-9]{{4}}){{0,20}})"
    r"(?=$|[\s*_:)\]–—|[]|\.(?![0-9])|,(?![^\s*_])|-(?![0-9]))\]{0,2}",
    re.IGNORECASE,
)
_NAME_FIRST = re.compile(
    r"(?:(?P<heading>#{1,6}) +|(?P<bold>\*\*))(?P<name>[^*(\[]{1,80})(?:\*\* ?)?"
    rf"[(\[](?P<word>hex )?#?(?P<number>{_HEX})[)\]](?:\*\*)?",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r" ?(?:[cseg]p|pp|xp|coins?|feet|ft|miles?|yards?|years?|lbs?|[ap]\.?m|hours)\b", re.IGNORECASE
)
_LEADS_ON = re.compile(r"\b(?:hex|hexes|see|in|to|at|of|from|and|or)$", re.IGNORECASE)


class Layout(IntEnum):
    """From the one that stands out most."""

    HEADING = auto()
    BOLD = auto()
    PLAIN = auto()
    BULLET = auto()


class Spelling(Enum):
    FULL = "0304 or 03.04"
    SHORT = "304"
    PAIR = "3,4"
    DASHED = "03-04"
    LETTERED = "C4"


@dataclass(frozen=True, slots=True)
class Opening:
    """`depth` is a heading's level or a bullet's indent. `rest` is the line after the number.

    It `is_certain` if the number could hardly be anything but a hex's, and it `runs_on` if it
    reads as part of a sentence, as in “0502 is to the north”.
    """

    hexes: tuple[Hex, ...]
    layout: Layout
    depth: int
    spelling: Spelling
    is_certain: bool
    runs_on: bool
    rest: str
    bold: str = ""
    name: str = ""

    def name_and_text(self, *, has_more: bool) -> tuple[str, str]:
        if self.name:
            return self.name, run_in(self.name, self.rest)
        if self.layout is Layout.HEADING:
            return split_title(self.rest.replace(self.bold, "").lstrip(SEPARATORS).rstrip("# "))
        inside, closed, after = self.rest.partition(self.bold) if self.bold else ("", "", "")
        if not closed:
            return split_name(run_in("", self.rest.removeprefix(")")), has_more=has_more)
        name, rest = split_title(inside.lstrip(SEPARATORS))
        if rest:
            return name, rest + after
        return (
            (name, run_in(name, after))
            if name
            else split_name(run_in("", after), has_more=has_more)
        )


def read_number(number: str) -> Hex | None:
    if match := _LETTERED.fullmatch(number.lower()):
        column = len(ascii_lowercase) * len(match[1]) + ascii_lowercase.index(match[2]) + 1
        return Hex(column, int(match[3]))
    match = _APART.fullmatch(number) or _TOGETHER.fullmatch(number)
    return Hex(*(int(each) for each in match.groups() if each)) if match else None


def read_opening(line: str, above: str = "") -> Opening | None:
    if match := _OPENING.match(line):
        return _number_first(match, above)
    match = _NAME_FIRST.match(line)
    if match and (hex := read_number(match["number"])) and (name := as_stated(match["name"])):
        spelling = _spelling(match["number"])
        if match["word"] or _is_padded(match["number"]) or match["heading"]:
            layout = Layout.HEADING if match["heading"] else Layout.BOLD
            depth, rest = len(match["heading"] or ""), line[match.end() :]
            is_certain = bool(match["word"]) or _is_padded(match["number"])
            return Opening((hex,), layout, depth, spelling, is_certain, False, rest, name=name)
    return None


def _number_first(match: re.Match[str], above: str) -> Opening | None:
    number, rest = match["number"], match.string[match.end() :]
    hex, spelling = read_number(number), _spelling(number)
    is_certain = bool(match["word"]) or (spelling is Spelling.FULL and _is_padded(number))
    is_thousands = re.fullmatch(r"[0-9]+,[0-9]{3}|[1-9][0-9]{5}", number)
    if hex is None or (not is_certain and (is_thousands or _AMOUNT.match(rest))):
        return None
    others = (read_number(each) for each in re.findall("[0-9]{4}", match["others"]))
    if match["heading"]:
        layout, depth = Layout.HEADING, len(match["heading"])
    elif match["bullet"]:
        layout, depth = Layout.BULLET, len(match["indent"])
    else:
        layout, depth = Layout.BOLD if match["bold"] else Layout.PLAIN, 0
    is_lowercase = rest.lstrip(" ,)")[:1].islower()
    runs_on = not (match["heading"] or match["bold"]) and (
        is_lowercase or bool(_LEADS_ON.search(above[-8:].rstrip()))
    )
    bold = (match["bold"] or "").replace("[", "[/")
    hexes = (hex, *filter(None, others))
    return Opening(hexes, layout, depth, spelling, is_certain, runs_on, rest, bold)


def _spelling(number: str) -> Spelling:
    if number[0].isalpha():
        return Spelling.LETTERED
    if re.fullmatch(r"[0-9]{2}-[0-9]{2}", number):
        return Spelling.DASHED
    if re.fullmatch(r"-?[0-9]{2,3}\.?-?[0-9]{2,3}", number):
        return Spelling.FULL
    return Spelling.SHORT if number.isdecimal() else Spelling.PAIR


def _is_padded(number: str) -> bool:
    return number.lstrip("-").startswith("0") and _spelling(number) is Spelling.FULL
