import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from campaign.parsing import amounts
from campaign.parsing.amounts import Measure, read_amount
from rules.core import limits, units
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.errors import Refused
from rules.core.value import Adjustment, LabeledChoice
from rules.state.character import Character
from rules.state.ruleset import Ruleset

MOST_DICE = 100


@contextmanager
def as_a_fields_error() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise ValidationError(str(refusal)) from None


class TextField(forms.CharField):
    """One line. The limit is checked here, as a browser's maxlength would cut a paste short."""

    default_error_messages = {
        "required": "This is needed.",
        "max_length": "That is %(show_value)d characters, and the most is %(limit_value)d.",
    }

    def __init__(self, *, max_length: int = limits.NAME_LENGTH, **options: Any) -> None:
        self.placeholder = options.pop("placeholder", "")
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "off", "placeholder": self.placeholder or False}


class ProseField(TextField):
    def __init__(self, *, rows: int, max_length: int = limits.TEXT_LENGTH, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(max_length=max_length, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return "\n".join(str(value or "").strip().splitlines())


def _bare(amount: float) -> str:
    """As a page shows it, but with no comma that would read back as ambiguous."""
    return units.figure(amount).replace(",", "").replace("−", "-")


class AmountField(forms.Field):
    """A number in a measure's stored unit. The bounds are in that unit too."""

    default_error_messages = {"required": "This is needed."}

    def __init__(
        self,
        measure: Measure = amounts.COUNT,
        *,
        most: int,
        least: int = 0,
        placeholder: str = "",
        **options: Any,
    ) -> None:
        self.measure, self.least, self.most, self.placeholder = measure, least, most, placeholder
        super().__init__(**options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "off", "placeholder": self.placeholder or False}

    def written(self, amount: float) -> str:
        if self.measure.is_money:
            return units.coins(round(amount))
        bare = Fraction(amount) / self.measure.units[""]
        if (8 * bare).denominator == 1:
            return _bare(float(bare))
        return f"{amount} min" if self.measure is amounts.MINUTES else f"{float(bare):.10g}"

    def prepare_value(self, value: Any) -> Any:
        return self.written(value) if isinstance(value, int | float) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return (self.prepare_value(initial) or "") != (data or "").strip()

    def to_python(self, value: Any) -> Any:
        if not (value or "").strip():
            return None
        with as_a_fields_error():
            return self.checked(*read_amount(value, self.measure))

    def require_in_bounds(self, amount: Fraction) -> None:
        if not self.least <= amount <= self.most:
            raise ValidationError(f"Enter {self.written(self.least)} to {self.written(self.most)}.")

    def checked(self, sign: str, amount: Fraction) -> Any:
        self.require_in_bounds(amount)
        if self.measure is amounts.WEIGHT:
            return float(amount)
        if amount and not round(amount):
            raise ValidationError(f"The smallest amount that counts is {self.written(1)}.")
        return round(amount)


class ScoreField(AmountField):
    """An ability score, with or without its modifier after it: 14 (+2)."""

    def __init__(self, **options: Any) -> None:
        super().__init__(least=1, most=limits.SCORE, required=False, placeholder="10", **options)

    def to_python(self, value: Any) -> Any:
        return super().to_python((value or "").partition("(")[0])


class AdjustmentField(AmountField):
    """A change, if it is typed with a sign, or else a new figure."""

    def checked(self, sign: str, amount: Fraction) -> Adjustment:
        size = super().checked(sign, abs(amount))
        return Adjustment(-size if sign == "-" else size, relative=bool(sign))


class DiceField(TextField):
    _pattern: ClassVar = re.compile(r"(?:([0-9]{0,4})d([0-9]{1,4})([+-][0-9]{1,4})?|([0-9]{1,4}))")

    def clean(self, value: Any) -> DiceSum | None:
        text = super().clean(value).casefold().replace(" ", "").replace("−", "-")
        if not text:
            return None
        if not (match := self._pattern.fullmatch(text)):
            raise ValidationError("Enter dice or a number, such as 2d6+1 or 5.")
        count, sides, bonus, flat = match.groups()
        dice = (
            DiceSum(bonus=int(flat))
            if flat
            else DiceSum(int(count or 1), int(sides), int(bonus or 0))
        )
        if dice.count > MOST_DICE or not 2 <= dice.sides <= MOST_DICE:
            raise ValidationError(f"Roll at most {MOST_DICE} dice, of 2 to {MOST_DICE} sides.")
        return dice


def optional(measure: Measure = amounts.COUNT, **options: Any) -> AmountField:
    return AmountField(measure, required=False, **options)


def choice(
    kind: type[LabeledChoice],
    *,
    only: Iterable[LabeledChoice] = (),
    labels: dict[Any, str] | None = None,
    **options: Any,
) -> forms.TypedChoiceField:
    choices = [(each.value, (labels or {}).get(each, each.label)) for each in only or kind]
    return forms.TypedChoiceField(choices=choices, coerce=kind, empty_value=None, **options)


def ticks(
    choices: Iterable[tuple[Any, str]], coerce: Callable[[str], Any], **options: Any
) -> forms.TypedMultipleChoiceField:
    return forms.TypedMultipleChoiceField(
        choices=list(choices),
        coerce=coerce,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one."},
        **options,
    )


def tick(label: str, **options: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, **options)


def land_choices(ruleset: Ruleset, in_use: str) -> list[tuple[str, str]]:
    """An undo can bring a deleted terrain back into use, and it must not pass for another."""
    deleted = (each for each in ruleset.deleted_terrains if each.key == in_use)
    return [(each.key, each.name) for each in (*ruleset.lands, *deleted)]


def members(characters: Iterable[Character], **options: Any) -> forms.TypedMultipleChoiceField:
    return ticks(((each.number, each.name) for each in characters), int, **options)


def dc_field(label: str = "DC", **options: Any) -> AmountField:
    return AmountField(label=label, least=1, most=40, **options)


def bonus_field(label: str, **options: Any) -> AmountField:
    measure = amounts.count_of(example="+2 or -1")
    return AmountField(measure, label=label, least=-30, most=30, required=False, **options)


def edge_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Rolled",
        choices=[(0, "Normally"), (1, "With advantage"), (-1, "With disadvantage")],
        coerce=lambda value: Edge(int(value)),
    )
