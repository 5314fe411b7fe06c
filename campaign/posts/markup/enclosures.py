"""Where written text is inside markup, so that cutting it lets none show."""

import re
from collections import defaultdict
from collections.abc import Iterator

_CHARACTER = r"(?:\\.|[^\\])"
# Markdown's and Discord's. Those with three groups can be closed and opened again.
MARKUP = re.compile(
    "|".join(
        [
            r"\\.|<[^\s<>]+>|https?://\S+",
            r"(```(?:\w*\n)?)(.+?)(```)",
            r"(`)([^`]+)(`)",
            r"(\[)((?:\\.|[^\\\[\]])+)(]\((?:[^\s()]|\([^\s()]*\))+\))",
            *(
                rf"({sign})({_CHARACTER}+?)({sign})"
                for sign in (r"\*\*\*(?!\*)", r"\*\*(?!\*)", "__", "~~", r"\|\|")
            ),
            r"(?<![0-9])(?!(?<=[a-z])\*[0-9])(\*)(?=[^\s*])((?:\\.|\*\*|[^\\*])+?)(\*)(?!\*)",
            r"\b(_)((?:\\.|[^\\_])+)(_)\b",
        ]
    ),
    re.DOTALL,
)
_TAGS = re.compile(
    r"(\[(\w+)(?:[= ][^\[\]]*)?])((?:(?!\[\2\b).)+?)(\[/\2])", re.DOTALL | re.IGNORECASE
)


class Enclosures:
    """The markup of a text, at any depth, by each place that is inside it."""

    def __init__(self, written: str) -> None:
        self._written = written
        self._around: dict[int, list[re.Match[str]]] = defaultdict(list)
        for found in (*_nested(MARKUP, written), *_nested(_TAGS, written)):
            for place in range(found.start() + 1, found.end()):
                self._around[place].append(found)

    def excerpt(self, start: int, end: int) -> str:
        """A part, with the markup that it was inside opened before it and closed after it."""
        text = self._written[start:end].strip()
        around = dict.fromkeys([*self._around[start], *self._around[end]])
        for found in sorted(around, key=lambda each: each.start(), reverse=True):
            opening, *_, closing = filter(None, found.groups())
            text = opening * (found.start() < start) + text + closing * (found.end() > end)
        return text


def without_tag_names(written: str) -> str:
    """With spaces for the name of each forum tag that is closed, so that all else stays put."""
    closed = set(re.findall(r"\[/(\w+)]", written))
    return re.sub(
        r"\[/?(\w+)[\]= ]", lambda tag: " " * len(tag[0]) if tag[1] in closed else tag[0], written
    )


def _nested(kind: re.Pattern[str], written: str) -> Iterator[re.Match[str]]:
    places = [(0, len(written))]
    while places:
        for found in kind.finditer(written, *places.pop()):
            if found.lastindex:
                yield found
                places.append(found.span(found.lastindex - 1))
