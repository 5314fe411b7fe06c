"""A count that is written in a thing's name: "3 torches", "Rations (10 days)"."""

import re

from rules.party.namesakes import recognized

UNITS = "pc,piece,ea,each,flask,vial,bottle,bag,coil,set,pair,use"

_COUNT, _ASIDE = r"(?P<count>[0-9]{1,5})", r"(?P<aside> \([^()]*\))?"
_MEASURES = "ft|feet|foot|m|inch|lb|pound|oz|kg|gal|gallon|day|week|[csegp]p|handed|man|person"
# Brackets come last: beside another count, they hold the size of a bundle.
_COUNTED = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"(?P<name>.+?)(?:,? [x×]|:) ?{_COUNT}(?: (?:{UNITS.replace(',', '|')})s?)?{_ASIDE}",
        rf"{_COUNT} ?[x×] (?P<name>.+?){_ASIDE}",
        rf"{_COUNT} (?!(?:{_MEASURES})s?\b)(?P<name>\D.*?){_ASIDE}",
        rf"(?P<name>.+?) ?[(\[] ?[x×]? ?{_COUNT} ?[x×]? ?[)\]]{_ASIDE}",
    )
]
# Only of a thing in the catalog, since "Map 2" is one map.
_COUNTED_BARELY = re.compile(rf"(?P<name>\D+?)(?:,| [-–—])? {_COUNT}{_ASIDE}")
_SPAN = rf"(?:{_COUNT}|a|one) (?:day|(?P<weeks>week))s?\b(?:['’]s?)?(?: worth)?"
_AFTER_FOOD = r"(?<=[(\[])|(?<![0-9])(?:[,:]| [-–—x×]) ?|(?:(?<=ration)|(?<=rations)|(?<=food)) "
_FOOD = re.compile(r"\b(?:rations?|food)\b", re.IGNORECASE)
_SUPPLY = re.compile(r"\b(?:rations?|torch(?:es)?)\b", re.IGNORECASE)
# A size stands by itself, as "2 days" in "2 days old" does not.
_BUNDLES = [
    (thing, re.compile(size, re.IGNORECASE))
    for thing, size in (
        (_FOOD, rf"^{_SPAN}(?: of)? (?!old\b)"),
        (_FOOD, rf"(?:{_AFTER_FOOD}){_SPAN}(?=$|[)\],]| [-–—(\[])"),
        (_SUPPLY, rf"(?<=[(\[])(?:(?:bundle|pack) of )?{_COUNT}(?=[)\]])"),
    )
]
_LEFT_OVER = re.compile(r" ?(?:\(\)|\[\])|(?<=[(\[]), ")
_IN_BRACKETS = re.compile(r"[(\[][0-9]+[)\]]")
_NO_WEIGHT = re.compile(r"[0-9](?![0-9./]* ?(?:lb|pound|kg))", re.IGNORECASE)


def split_off_count(name: str) -> tuple[str, int]:
    for pattern in (*_COUNTED, _COUNTED_BARELY) if re.search("[0-9]", name) else ():
        match = pattern.fullmatch(name)
        if match and (pattern is not _COUNTED_BARELY or recognized(match["name"])):
            rest, count = match["name"] + (match["aside"] or ""), int(match["count"])
            is_one_bundle = count == 1 and _IN_BRACKETS.search(rest)
            return split_off_count(rest) if is_one_bundle else (rest, count)
    return name, 1


def unbundled(name: str) -> tuple[str, int]:
    """Rations and torches are used one at a time, however they were bought."""
    for thing, size in _BUNDLES:
        if thing.search(name) and (match := size.search(name)):
            rest = name[: match.start()] + name[match.end() :]
            count = int(match["count"] or 1) * (7 if match.groupdict().get("weeks") else 1)
            return _LEFT_OVER.sub("", rest).strip(), count
    return name, 1


def may_hide_a_count(name: str) -> bool:
    """Beside "Arrows (20)", some people count the bundles and some the arrows."""
    figure = _NO_WEIGHT if _SUPPLY.search(name) else _IN_BRACKETS
    return bool(figure.search(name) and recognized(name))
