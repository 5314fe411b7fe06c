"""The controls of a rule's sentence."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.parsing import amounts
from campaign.parsing.dates import read_calendar
from campaign.parsing.tags import read_tags
from campaign.web.fields import AmountField, DiceField, TextField
from campaign.web.suggesting import SuggestingInput
from campaign.web.tags import TagsField
from campaign.words.rule_results import dice_words
from rules.core import limits
from rules.core.calendar import Calendar
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.custom import soundness

DAYS = amounts.count_of("d,day", "7").also(7, "week").also(10, "tenday")


def one_of(
    label: str, choices: Mapping[Any, str], coerce: Callable[[str], Any] = str
) -> forms.TypedChoiceField:
    """It starts at the first."""
    listed = [(str(value), words) for value, words in choices.items()]
    return forms.TypedChoiceField(label=label, choices=listed, coerce=coerce, initial=listed[0][0])


def edges(label: str, *offered: Edge) -> forms.TypedChoiceField:
    words = {each: each.name.lower() if each else "no advantage" for each in offered}
    return one_of(label, words, lambda value: Edge(int(value)))


def days(label: str, initial: int, most: int = soundness.MOST_DAYS) -> AmountField:
    return AmountField(DAYS, label=label, least=1, most=most, initial=initial)


class SpokenTagsField(TagsField):
    """In a sentence, people write "a net or a tent". A tag that is known stays as it is."""

    def __init__(self, label: str, known: list[str], placeholder: str = "a tag, or gear") -> None:
        self.known = known
        super().__init__(label=label, known=known, required=True, placeholder=placeholder)

    def to_python(self, value: Any) -> str:
        return ", ".join(map(self._plain, read_tags(super().to_python(value))))

    def _plain(self, tag: str) -> str:
        spoken = r"^(?:or )?(?:an? |the )?| or (?:an? |the )?"
        return tag if tag in self.known else re.sub(spoken, ",", tag)


class AlternativesInput(forms.SelectMultiple):
    """A list for each that is chosen, and one more to choose another from."""

    template_name = "custom/alternatives.html"

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return list(dict.fromkeys(filter(None, data.getlist(name))))

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        given = self.attrs | (attrs or {})
        choices = dict(self.choices)
        chosen = [each for each in value if each in choices]
        about = {"id": given["id"], "label": given["aria-label"], "joint": given["joint"]}
        return about | {"name": name, "chosen": chosen, "choices": list(choices.items())}


class AlternativesField(forms.TypedMultipleChoiceField):
    """Cleans to a tuple. What the rule `has` stays a choice after it has left the campaign."""

    def __init__(
        self,
        label: str,
        choices: Mapping[Any, str],
        coerce: Callable[[str], Any] = str,
        *,
        has: Iterable[Any] = (),
        first: Any = None,
        joint: str = "or",
    ) -> None:
        offered = {**choices, **{each: "(no longer there)" for each in has if each not in choices}}
        super().__init__(
            label=label,
            choices=[(str(value), words) for value, words in offered.items()],
            coerce=coerce,
            initial=[first] if first in offered else list(offered)[:1],
            widget=AlternativesInput({"joint": joint}),
            error_messages={"required": "Choose at least one."},
        )

    def clean(self, value: Any) -> Any:
        return tuple(super().clean(value))


class NamesField(TextField):
    """Such as "Flux, Fever" or "Flux or Fever"."""

    def __init__(self, known: Iterable[str], **options: Any) -> None:
        super().__init__(max_length=limits.RESULT_LENGTH, widget=SuggestingInput(known), **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, tuple) else value

    def clean(self, value: Any) -> tuple[str, ...]:
        typed = filter(None, map(str.strip, re.split("[,;]| or ", super().clean(value))))
        if not (names := tuple({name.casefold(): name for name in typed}.values())):
            raise ValidationError(self.error_messages["required"])
        return names


class StoredDiceField(DiceField):
    """The word for what is counted may follow: "1d4 days"."""

    def prepare_value(self, value: Any) -> Any:
        return dice_words(value) if isinstance(value, DiceSum) else value

    def to_python(self, value: Any) -> str:
        counted = r"(?i) ?(days?|hours?|hp|hit points?|damage)$"
        return re.sub(counted, "", super().to_python(value))


class DayField(AmountField):
    """A day's number or, with a calendar, a date. One with no year is the next such date."""

    def __init__(self, calendar: Calendar | None, today: int) -> None:
        self.calendar, self.today = calendar, today
        label = "The day’s number, or its date" if calendar else "The day’s number"
        measure = amounts.count_of(example="30")
        super().__init__(measure, label=label, least=1, most=soundness.LAST_DAY, initial=today + 7)

    def to_python(self, value: Any) -> Any:
        text = re.sub(r"(?i)^day\b", "", (value or "").strip()).strip()
        if self.calendar and re.search(r"[^\W\d]|[0-9]-", text[: limits.NAME_LENGTH]):
            return self.checked(
                "", Fraction(self._day_of(text[: limits.NAME_LENGTH], self.calendar))
            )
        return super().to_python(text)

    def _day_of(self, text: str, calendar: Calendar) -> int:
        named = read_calendar(text, calendar.months, 0)
        assert named is not None, "the text is not blank"
        if named.shows_year and calendar.shows_year:
            return named.offset - calendar.offset
        date = _without_year(named, 0)
        year = sum(month.most_days for month in calendar.months)
        for day in range(self.today, self.today + year):
            if _without_year(calendar, day) == date:
                return day
        raise ValidationError("That date does not come within a year. Enter the day’s number.")


def _without_year(calendar: Calendar, day: int) -> str:
    date = calendar.date(day)
    return date.rpartition(" ")[0] if calendar.shows_year else date
