"""Pictures that were drawn lately. After a day, a whole table asks for the same one at once."""

from collections.abc import Callable, Sized
from threading import Lock
from typing import Generic, TypeVar

_MOST_BYTES = 6_000_000

Drawn = TypeVar("Drawn", bound=Sized)


class Kept(Generic[Drawn]):
    """It draws one picture at a time, which bounds the memory that drawing takes."""

    def __init__(self) -> None:
        self._pictures: dict[str, Drawn] = {}
        self._drawing = Lock()

    def get_or_draw(self, key: str, draw: Callable[[], Drawn]) -> Drawn:
        """The key must be a digest of all that is drawn, so that no picture is ever stale."""
        if picture := self._pictures.get(key):
            return picture
        with self._drawing:
            if key not in self._pictures:
                picture = draw()
                self._make_room(len(picture))
                self._pictures[key] = picture
            return self._pictures[key]

    def _make_room(self, size: int) -> None:
        while self._pictures and size + sum(map(len, self._pictures.values())) > _MOST_BYTES:
            del self._pictures[next(iter(self._pictures))]
