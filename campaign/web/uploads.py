from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.parsing.pages import read_as_one_page
from campaign.parsing.text import MEGABYTE, MOST_TEXT, Unreadable, require_size
from campaign.web.fields import ProseField, as_a_fields_error
from campaign.web.previews import SourceForm

MOST_AT_ONCE = 60 * MEGABYTE


class UploadField(forms.FileField):
    """Gives the file's bytes. The page's script refuses one that is too large before sending it."""

    default_error_messages = {"required": "Choose a file.", "empty": "That file is empty."}

    def __init__(self, *, most: int, accept: str = "", **options: Any) -> None:
        self.most = most
        widget = forms.FileInput({"accept": accept or False, "data-most": most})
        super().__init__(widget=widget, **options)

    def clean(self, data: Any, initial: Any = None) -> bytes:
        upload = super().clean(data, initial)
        with as_a_fields_error():
            require_size(upload.size if upload else 0, self.most)
        return bytes(upload.read()) if upload else b""


class UploadsField(UploadField):
    """Gives each file's name and bytes."""

    def __init__(self, *, most_files: int, **options: Any) -> None:
        super().__init__(**options)
        self.most_files = most_files
        self.widget.allow_multiple_selected = self.widget.attrs["multiple"] = True
        self.widget.attrs |= {"data-most-files": most_files, "data-most-in-all": MOST_AT_ONCE}

    def clean(self, data: Any, initial: Any = None) -> Any:
        if len(data or ()) > self.most_files:
            raise ValidationError(f"Choose at most {self.most_files} files at a time.")
        if sum(upload.size for upload in data or ()) > MOST_AT_ONCE:
            raise ValidationError(
                f"Choose at most {MOST_AT_ONCE // MEGABYTE} MB of files at a time."
            )
        uploads = []
        for upload in data or ():
            try:
                uploads.append((upload.name, super().clean(upload)))
            except ValidationError as error:
                raise ValidationError(f"{upload.name}: {error.messages[0]}") from None
        return uploads


class PastedField(ProseField):
    """Space at the start is kept: in a pasted range it is an empty cell."""

    def __init__(self, *, most: int = MOST_TEXT, **options: Any) -> None:
        self.most = most
        super().__init__(max_length=most, **options)
        self.widget.attrs |= {"class": "pasted", "spellcheck": "false", "wrap": "off"}
        self.widget.attrs["data-most"] = most

    def to_python(self, value: Any) -> str:
        text = str(value or "").rstrip()
        with as_a_fields_error():
            require_size(len(text), self.most)
        return text


class TextOrFileForm(SourceForm):
    """What is pasted or uploaded goes to `read`, and a refusal back to where it came from."""

    file = UploadField(most=MOST_TEXT, label="Or choose a file", required=False)

    def layout(self) -> list[Any]:
        return ["text", "file"]

    def text_of(self, upload: bytes) -> str:
        return read_as_one_page(upload)

    def read(self, text: str) -> Any:
        raise NotImplementedError

    def clean(self) -> None:
        if self.errors:
            return
        upload, pasted = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(upload) == bool(pasted):
            self.add_error("text", "Paste the text or choose a file, one or the other.")
            return
        try:
            self.reading = self.read(self.text_of(upload) if upload else pasted)
        except Unreadable as refusal:
            self.add_error("file" if upload else "text", str(refusal))
