"""Uploading a map's picture, and lining the grid up with it."""

import re
from typing import Any

from django.core.exceptions import ValidationError

from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing.text import MEGABYTE
from campaign.web.fields import TextField, tick
from campaign.web.form_layout import row
from campaign.web.forms import ActionForm
from campaign.web.uploads import UploadField
from campaign.world.actions import maps
from campaign.world.drawing import pictures
from campaign.world.forms.grid import LayoutFields
from campaign.world.forms.hexes import HexField
from campaign.world.readers.maps import read_backdrop
from rules.core.errors import Refused
from rules.state.hexes import Grid
from rules.world.lining_up import PictureMark, lined_up


class PictureForm(ActionForm):
    title = "Use a picture of the map"
    button = "Upload"

    picture = UploadField(
        most=pictures.MOST_BYTES,
        accept="image/png,image/jpeg,image/webp",
        help_text=f"PNG, JPEG or WebP, of at most {pictures.MOST_BYTES // MEGABYTE} MB and "
        f"{pictures.MOST_PIXELS // 10**6} million pixels. Players see all that is drawn in the "
        "hexes that they know, so use a copy without your secrets on it.",
    )

    def prepare(self) -> None:
        if self.party.fog.rows:
            self.fields["picture"].help_text += (
                " The party keeps its place and what it has seen. For another land, delete the "
                "map first."
            )

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(
            maps.set_picture, *pictures.prepared(self.cleaned_data["picture"])
        )


class RemovePictureForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(maps.remove_picture)


class PixelField(TextField):
    def __init__(self, **options: Any) -> None:
        super().__init__(placeholder="click the picture", **options)
        self.error_messages["required"] = "Click this hex’s center in the picture."

    def clean(self, value: Any) -> tuple[int, int]:
        if match := re.fullmatch(r"([0-9]{1,5})[ ,;]+([0-9]{1,5})", super().clean(value)):
            return int(match[1]), int(match[2])
        raise ValidationError("Click the picture, or type pixels across and down: 120, 85.")


class LineUpForm(LayoutFields):
    first_at = PixelField(label="Center of a hex")
    first = HexField(label="Its number", placeholder="such as 0101")
    second_at = PixelField(label="Center of a far one")
    second = HexField(label="Its number", placeholder="such as 2015")
    has_numbers = tick("The picture has its own hex numbers, so draw none")

    def prepare(self) -> None:
        super().prepare()
        del self.initial["first"]
        if (backdrop := read_backdrop(self.game)) is None:
            raise Refused("The map has no picture.")
        self.backdrop, self.initial["has_numbers"] = backdrop, backdrop.has_numbers
        if backdrop.box:
            left, top, width, height = backdrop.box
            for name, hex in (("first", self.grid.first), ("second", self.grid.last)):
                x, y = self.grid.center(hex)
                across, down = (x - left) / width, (y - top) / height
                pixel = f"{across * backdrop.width:.0f}, {down * backdrop.height:.0f}"
                self.initial.update({name: hex, f"{name}_at": pixel})

    def layout(self) -> list[Any]:
        return [
            row("first_at", "first"),
            row("second_at", "second"),
            "shape",
            "feet",
            "has_numbers",
        ]

    def fitted(self) -> tuple[Grid, tuple[float, float, float, float]]:
        data = self.cleaned_data
        one, other = (PictureMark(data[name], *data[f"{name}_at"]) for name in ("first", "second"))
        return lined_up(self.laid_out(), (one, other), (self.backdrop.width, self.backdrop.height))

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(
            maps.line_up, *self.fitted(), has_numbers=self.cleaned_data["has_numbers"]
        )
