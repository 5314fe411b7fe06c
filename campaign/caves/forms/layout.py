from typing import Any

import msgspec
from crispy_forms.layout import Div, Field
from django import forms

from campaign.caves.actions import caves
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.web.fields import AmountField, ProseField, TextField, choice, tick
from campaign.web.form_layout import Folded, Suggestions, row, segmented
from campaign.web.forms import ActionForm
from rules.caving.caves import OPEN_AIR, Cave, Chamber, Impediment, Passage, PassageKind
from rules.core import limits

FAR_SIDE = "The far side"
_IMPEDIMENTS = {
    Impediment.NONE: "Nothing",
    Impediment.UNDERWATER: "Water to the roof",
    Impediment.OTHER: "Something else",
}


class CaveForm(ActionForm):
    """`number` is 0 for a new one."""

    name = TextField(placeholder="The Wind Hole")
    notes = ProseField(rows=3, label="Private notes")

    def prepare(self) -> None:
        cave = self.game.cave(self.number) if self.number else Cave(0, "")
        self.title = f"Edit {cave.name}" if self.number else "Add a cave"
        self.initial = {"name": cave.name, "notes": cave.notes}

    def action(self) -> UnjournaledChange:
        data = self.cleaned_data
        return UnjournaledChange.of(caves.save_cave, self.number, data["name"], data["notes"])


class DeleteCaveForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(caves.delete_cave, self.number)


class ChamberForm(ActionForm):
    name = TextField()
    notes = ProseField(rows=4, label="Private notes")

    def prepare(self) -> None:
        self.cave, chamber = self.game.chamber(self.number)
        self.title = f"Edit {chamber.name}"
        self.initial = {"name": chamber.name, "notes": self.cave.chamber_notes.get(self.number, "")}

    def action(self) -> UnjournaledChange:
        name, notes = self.cleaned_data["name"], self.cleaned_data["notes"]
        return UnjournaledChange.of(caves.save_chamber, self.cave.number, self.number, name, notes)


class PassageFields(ActionForm):
    kind = choice(
        PassageKind,
        label="Size",
        widget=forms.RadioSelect,
        help_text="At its narrowest: about 5 ft, 2 to 3 ft, or 1 to 2 ft.",
    )
    feet = AmountField(amounts.FEET, label="Length (ft)", least=1, most=limits.PASSAGE_FEET)
    impediment = choice(Impediment, labels=_IMPEDIMENTS, label="In the way")
    handholds = tick("Handholds")
    dark = tick("Dark")
    winding = tick("Cannot be seen whole")
    single_roll = tick("One roll, whatever the length")
    start = TextField(label="From", required=False, placeholder=OPEN_AIR.name)
    end = TextField(label="To", required=False, placeholder=FAR_SIDE)
    name = TextField(required=False, placeholder="The Letterbox")
    notes = ProseField(rows=2, label="Private notes")

    def begin_with(self, passage: Passage, cave: Cave) -> None:
        self.passage, self.cave = passage, cave
        ends = {"start": passage.start.name, "end": passage.end.name}
        self.initial = msgspec.structs.asdict(passage) | ends

    def layout(self) -> list[Any]:
        ends = row(Field("start", list="chambers"), Field("end", list="chambers"))
        return [
            segmented("kind"),
            row("feet", "impediment"),
            Div("dark", "winding", "handholds", "single_roll", css_class="tick-row"),
            Folded("Names and notes", ends, "name", "notes", start_open=bool(self.cave.number)),
            Suggestions("chambers", [each.name for each in self.cave.chambers]),
        ]

    def clean(self) -> None:
        if self.cave.passages and self.cleaned_data.get("end") == "":
            self.add_error(
                "end", "Name the chamber that it leads to, a new one or one of the cave’s."
            )

    def action(self) -> UnjournaledChange:
        data = {n: v for n, v in self.cleaned_data.items() if n in Passage.__struct_fields__}
        data["start"] = Chamber(0, data["start"] or OPEN_AIR.name)
        data["end"] = Chamber(0, data["end"] or FAR_SIDE)
        return UnjournaledChange.of(caves.save_passage, self.passage.but(**data))


class NewPassageForm(PassageFields):
    """`number` is the cave's, or 0 for a quick passage that needs no cave prepared."""

    title = "Add a passage"
    button = "Add"

    def prepare(self) -> None:
        cave = self.game.cave(self.number) if self.number else Cave(0, "")
        occupied = {each.spot.place for each in self.party.active}
        reached = [each for each in cave.chambers[1:] if each.number in occupied]
        start = (reached or cave.chambers)[-1]
        self.begin_with(Passage(0, cave.number, start, Chamber(0, ""), dark=True), cave)
        self.repeat_button = "Add, then another" if self.number else ""

    def confirmation(self) -> str:
        return "The passage is added."


class PassageForm(PassageFields):
    def prepare(self) -> None:
        passage = self.game.passage(self.number)
        self.title = f"Edit {passage.title}"
        self.begin_with(passage, self.game.cave(passage.cave))


class DeletePassageForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(caves.delete_passage, self.game.passage(self.number))
