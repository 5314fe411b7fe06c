"""Every import has two steps: its source is read, and then what was read is shown and corrected."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from django import forms
from django.core import signing
from django.http import HttpRequest, QueryDict

from campaign.parsing.text import MEGABYTE
from campaign.web.forms import ActionForm, ClickForm
from rules.core.errors import Refused

Reading = TypeVar("Reading")
_MOST_REMARKS = 30
_MOST_KEPT_FOR_BACK = 3 * MEGABYTE


def with_long_fields(request: HttpRequest) -> QueryDict:
    """What was posted. The page's script sends a very long paste or preview as a file."""
    data = request.POST.copy()
    for name in {"text", "read"} & request.FILES.keys():
        data[name] = request.FILES.getlist(name)[-1].read().decode(errors="replace")
    return data


class SourceForm(ClickForm):
    """Its `clean` sets `reading`. What is pasted goes in a field named `text`."""

    button = "Preview"
    template = "web/dialogs/form.html"
    reading: Any


class PreviewForm(ActionForm, Generic[Reading]):
    """It carries what was read, so that nothing is stored until the import.

    Each guess is a field, with the guess as its `initial`.
    """

    button = "Import"
    template = "web/dialogs/preview.html"
    kind_of_reading: ClassVar[Any]

    read = forms.CharField(widget=forms.HiddenInput)

    @classmethod
    def guessed_from(cls, source: SourceForm) -> "PreviewForm[Reading]":
        """The form as if it had been sent with every guess accepted."""
        pasted = source.cleaned_data["text"]
        # With a longer paste beside what was read of it, a preview may be too large to send.
        carried = (source.reading, pasted if len(pasted) <= _MOST_KEPT_FOR_BACK else "")
        data = QueryDict(mutable=True)
        data["read"] = signing.dumps(carried, salt=cls.__name__, serializer=_Packed, compress=True)
        data["token"] = source.cleaned_data["token"]
        form = cls(source.game, data)
        for field in form.visible_fields():
            guess = field.initial
            data.setlist(field.name, list(guess) if isinstance(guess, list | tuple) else [guess])
        return form

    @property
    def reading(self) -> Reading:
        return self._carried[0]

    @property
    def pasted(self) -> str:
        return self._carried[1]

    def remarks(self) -> Sequence[str]:
        """What was odd or left out in the source as a whole."""
        return ()

    def first_remarks(self) -> list[str]:
        remarks = self.remarks()
        more = len(remarks) - _MOST_REMARKS
        return [*remarks[:_MOST_REMARKS], f"And {more:,} more."] if more > 1 else list(remarks)

    @cached_property
    def _carried(self) -> tuple[Reading, str]:
        try:
            packed = signing.loads(
                self.data.get("read", ""), salt=type(self).__name__, serializer=_Packed
            )
        except signing.BadSignature:
            raise Refused("That preview is damaged. Start the import again.") from None
        reading, pasted = msgspec.msgpack.decode(packed, type=tuple[msgspec.Raw, str])
        return msgspec.msgpack.decode(reading, type=self.kind_of_reading), pasted


class _Packed:
    """MessagePack, where a key may be a hex, as in JSON it may not."""

    def dumps(self, value: Any) -> bytes:
        return msgspec.msgpack.encode(value)

    def loads(self, data: bytes) -> bytes:
        return data
