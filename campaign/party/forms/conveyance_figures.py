"""The figures that make a line of gear, or an animal, a conveyance."""

from typing import Any

import msgspec

from campaign.journal.edits import Edit
from campaign.journal.writing import Action
from campaign.parsing import amounts
from campaign.parsing.amounts import Measure
from campaign.party.actions.conveyances import ReviseAndKeep, ReviseConveyance, UnmakeConveyance
from campaign.web.fields import AmountField, TextField, choice, optional, ticks
from campaign.web.form_layout import Folded, columns, row
from campaign.web.forms import ActionForm, RevisionForm
from campaign.web.tags import TagsField
from campaign.web.weights import in_the_campaigns_unit, weight_unit
from campaign.words.conveyances import KINDS, MEDIA, TIRES
from rules.core import limits
from rules.core.units import MILE
from rules.party.conveyance_catalog import TON, USUAL
from rules.party.conveyances import first_figures, line_or_animal
from rules.party.known_tags import known_tags
from rules.state.character import Character
from rules.state.conveyances import Conveyance, ConveyanceKind, Medium, Tires
from rules.state.ruleset import HOURS_A_DAY

_HUNDREDTHS = 100
_MOST_FACTOR = 10
_FACTOR = Measure("a number, such as 1 or 1½", {"": _HUNDREDTHS, "x": _HUNDREDTHS, "%": 1})
_SPEED = Measure("miles an hour, such as 2½", dict.fromkeys(("", "mph", "mi", "mile"), MILE))
_CARGO = amounts.count_of("lb,pound", "500 lb or 2 tons").also(TON, "t,ton")
_FOR_ANIMALS = (ConveyanceKind.MOUNT, ConveyanceKind.FLYING)
_NOT_FOR_ANIMALS = ("oars_feet_an_hour", "crew_needed", "animals_needed")
_COME_WITH_THE_KIND = ("goes", "tires", "feet_an_hour", "hours", "crew_needed", "animals_needed")


def _speed(label: str, **options: Any) -> AmountField:
    return optional(_SPEED, label=label, most=limits.MILES_AN_HOUR * MILE, **options)


class ConveyanceForm(RevisionForm[Conveyance]):
    """`number` is a line's or an animal's."""

    kind_of_row = Conveyance
    kind = choice(
        ConveyanceKind,
        labels=KINDS,
        help_text="A new kind gets its usual speed, hours and ground, unless you set them.",
    )
    seats = optional(most=limits.BULK, placeholder="0")
    cargo = optional(_CARGO, label="Cargo (lb)", most=limits.CARGO)
    feet_an_hour = _speed("Miles an hour", placeholder="by pace")
    factor = optional(
        _FACTOR, label="Times the pace", least=10, most=_MOST_FACTOR * _HUNDREDTHS, placeholder="1"
    )
    oars_feet_an_hour = _speed("By oars, in a calm", placeholder="0")
    hours = optional(
        amounts.count_of("h,hr,hour", "8"), label="Hours before tiring", least=1, most=HOURS_A_DAY
    )
    tires = choice(Tires, label="Who tires", labels=TIRES)
    crew_needed = optional(most=limits.CREW, placeholder="0")
    animals_needed = optional(label="Animals to pull it", most=limits.CHARACTERS, placeholder="0")
    goes = ticks(((each.value, MEDIA[each]) for each in Medium), Medium, label="Where it can go")
    keep_as = TextField(
        label="Name of the kind",
        required=False,
        help_text="It is offered beside the catalog’s, and replaces any of that name.",
    )

    def prepare(self) -> None:
        self.subject = line_or_animal(self.party, self.number)
        self.is_animal = isinstance(self.subject, Character)
        figures = self.subject.conveyance or first_figures(self.subject)
        self.title = f"{self.subject.name} as a conveyance"
        self._word_for_the_game()
        self.fields["tags"] = TagsField(known=known_tags(self.party, self.ruleset))
        self.fields["tags"].show_hidden_initial = True
        self.initial = msgspec.structs.asdict(figures) | {
            "factor": round(figures.factor * _HUNDREDTHS),
            "cargo": figures.cargo or None,
            "tags": self.subject.tags,
        }
        self.draw(figures)
        by_default = "by its team" if figures.animals_needed else "0"
        self._hint("cargo", "by its Strength" if self.is_animal else by_default)
        self._hint("hours", str(self.ruleset.march_after_hours))
        if figures.kind is ConveyanceKind.PADDLED:
            self._hint("feet_an_hour", "river speed")
        if self.is_animal:
            for name in _NOT_FOR_ANIMALS:
                del self.fields[name]
            kinds = dict.fromkeys((*_FOR_ANIMALS, figures.kind))
            self.fields["kind"] = choice(ConveyanceKind, only=kinds, labels=KINDS)

    def _word_for_the_game(self) -> None:
        ruleset = self.ruleset
        label, measure = f"Cargo ({weight_unit(ruleset)})", in_the_campaigns_unit(_CARGO, ruleset)
        self.fields["cargo"] = optional(measure, label=label, most=limits.CARGO)
        if ruleset.load_slows:
            self.fields["cargo"].help_text = "Overland, twice this goes at half speed."
        if movement := self.game.system.movement.movement_at(MILE, ruleset):
            self._hint("feet_an_hour", "by movement")
            self.fields["feet_an_hour"].help_text = f"1 is movement {movement}."
            self.fields["factor"].label = "Times the movement"

    def _hint(self, name: str, placeholder: str) -> None:
        self.fields[name].widget.attrs["placeholder"] = placeholder

    def layout(self) -> list[Any]:
        rows = (
            ("seats", "cargo", "crew_needed"),
            ("feet_an_hour", "factor", "oars_feet_an_hour"),
            ("hours", "tires", "animals_needed"),
        )
        return [
            "kind",
            *(row(*(name for name in names if name in self.fields)) for names in rows),
            columns("goes"),
            "tags",
            Folded("Keep it as a kind of your own", "keep_as"),
        ]

    def filled(self, row: Conveyance) -> Conveyance:
        data = self.cleaned_data
        counts = ("seats", "cargo", *_NOT_FOR_ANIMALS)
        typed = row.but(
            **{name: data[name] or 0 for name in counts if name in data},
            kind=data["kind"],
            tires=data["tires"],
            hours=data["hours"],
            feet_an_hour=data["feet_an_hour"] or None,
            factor=(data["factor"] or _HUNDREDTHS) / _HUNDREDTHS,
            goes=row.goes if set(data["goes"]) == set(row.goes) else tuple(data["goes"]),
        )
        was, now = USUAL[row.kind], USUAL[typed.kind]
        if self.is_animal:
            was, now = (each.but(tires=Tires.ANIMALS) for each in (was, now))
        left = (n for n in _COME_WITH_THE_KIND if getattr(typed, n) == getattr(was, n))
        return typed.but(**{name: getattr(now, name) for name in left})

    def action(self) -> Action[object]:
        data = self.cleaned_data
        tags = data["tags"] if "tags" in self.changed_data else None
        edit = ReviseConveyance(self.number, data["drawn"], self.changes(), tags)
        return ReviseAndKeep(edit, data["keep_as"]) if data["keep_as"] else edit


class UnmakeConveyanceForm(ActionForm):
    def action(self) -> Edit:
        return UnmakeConveyance(self.number)
