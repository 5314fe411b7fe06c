from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, cast

import msgspec
from crispy_forms.helper import FormHelper
from crispy_forms.layout import HTML, Layout
from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from campaign.journal.writing import Action, Click, new_token
from campaign.parsing import amounts
from campaign.web.fields import AmountField
from campaign.web.game import Game
from rules.core.errors import BadValue, Refused
from rules.core.value import Value
from rules.systems.system import Feature

Row = TypeVar("Row", bound=Value)


class CrispyForm(forms.BaseForm):
    """Renders as its `layout`, inside a form element that the template provides."""

    def layout(self) -> list[Any]:
        return [field.name for field in self.visible_fields()]

    def drop(self, names: Iterable[str]) -> None:
        for name in self.fields.keys() & names:
            del self.fields[name]

    @cached_property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        # Given an empty layout, crispy-forms would draw every field.
        helper.layout = Layout(*self.layout() or [HTML("")])
        helper.form_tag = helper.include_media = False
        helper.disable_csrf = helper.render_hidden_fields = True
        return helper

    @property
    def error_text(self) -> str:
        return " ".join(str(error) for each in self.errors.values() for error in each)

    def refuse(self, refusal: Refused) -> None:
        """Show what the rules said, at the field that it is about if there is one."""
        shown = [field.name for field in self.visible_fields()]
        named = refusal.field if isinstance(refusal, BadValue) else None
        only = shown[0] if len(shown) == 1 else None
        self.add_error(named if named in shown else only, str(refusal))


class GameForm(CrispyForm, forms.Form):
    """A form about one game. `number` names the row or day that it is about, if any.

    `newer_fields` are those that an earlier release lacked. Left out of a post, they stay as is.
    It is refused to a game that lacks the feature that it `needs`.
    """

    title = ""
    button = "Save"
    newer_fields: Sequence[str] = ()
    needs: ClassVar[Feature | None] = None

    def __init__(
        self,
        game: Game,
        data: QueryDict | None = None,
        number: int = 0,
        files: "MultiValueDict[str, UploadedFile[bytes]] | None" = None,
    ) -> None:
        if self.needs and not game.system.has(self.needs):
            raise Refused(f"{game.ruleset.preset.label} has no such rule.")
        # A dialog's fields share the document with the page's, and labels find them by id.
        super().__init__(data, files or None, auto_id=f"{type(self).__name__}-{number}-%s")
        self.game, self.party, self.number = game, game.party, number
        self.ruleset = game.ruleset
        self.prepare()
        self._use_the_games_coins()
        self.changed_names = set(self.fields)
        if data is not None and "changed" in data:
            self.changed_names &= set(data.get("changed", "").split())
            self.data = self._with_the_rest(data)
        elif data is not None and (left_out := self._left_out_of(data)):
            self.changed_names -= left_out
            self.data = self._with_the_rest(data)

    def _use_the_games_coins(self) -> None:
        for field in self.fields.values():
            if isinstance(field, AmountField) and field.measure.is_money:
                field.measure = amounts.money(self.game.system.coins)

    def _left_out_of(self, data: QueryDict) -> set[str]:
        """A tick that is missing was unticked, unless all the newer fields are missing."""
        newer = self.fields.keys() & self.newer_fields
        missing = newer - data.keys()
        if missing == newer:
            return missing
        return {name for name in missing if not isinstance(self.fields[name], forms.BooleanField)}

    def _with_the_rest(self, data: QueryDict) -> QueryDict:
        """A page sent only what was changed, so the other fields are as they would be drawn now."""
        whole = data.copy()
        for name, field in self.fields.items():
            if name not in self.changed_names and name not in data:
                value = field.prepare_value(self.get_initial_for_field(field, name))
                values = value if isinstance(value, list | tuple | set | frozenset) else [value]
                whole.setlist(name, [str(each) for each in values if each is not None])
        return whole

    def draw_again_with(self, name: str, value: str) -> None:
        """A form that comes back with errors then has this in place of what was posted."""
        data = cast(QueryDict, self.data).copy()
        data[name] = value
        self.data = data

    def prepare(self) -> None:
        """Add the fields, choices and initial values that depend on the game."""


class ClickForm(GameForm):
    """A form that `only_sets_values` is sent at each change, before it can get a new token."""

    only_sets_values = False
    token = forms.CharField(widget=forms.HiddenInput, initial=new_token, max_length=40)

    def click(self) -> Click:
        token = None if self.only_sets_values else self.cleaned_data["token"]
        day_and_step = self.cleaned_data.get("day_and_step")
        return Click(self.game.author, token, day_and_step, by_player=self.game.seat is not None)


class ActionForm(ClickForm):
    """A form that comes to one action. `notice` is for a click whose effect is easy to miss.

    A dialog's address may give values for its hidden fields, and for those in `from_address`.
    Fields in `carried_over` stay as typed for the next of a series. `result` is what the action
    returned.
    """

    notice = ""
    from_address: Sequence[str] = ()
    carried_over: Sequence[str] = ()
    result: Any = None

    def action(self) -> Action[object]:
        raise NotImplementedError

    def confirmation(self) -> str:
        """What a dialog that stays open says has been done."""
        return str(self.result or "")

    def announcement(self) -> str:
        """What the page says once the action is done."""
        return self.notice


class ConfirmedForm(ActionForm):
    """The page says what its action has done."""

    def announcement(self) -> str:
        return self.confirmation()


class DayAndStepForm(ClickForm):
    """Names the day and step that it was drawn for."""

    day_and_step = forms.CharField(widget=forms.HiddenInput, max_length=40)

    def prepare(self) -> None:
        self.initial["day_and_step"] = self.game.day_and_step


class StepForm(DayAndStepForm, ActionForm):
    pass


class RevisionForm(ActionForm, Generic[Row]):
    """Remembers the row as it was drawn, and sends only the fields that were changed."""

    kind_of_row: ClassVar[type[Value]]
    drawn = forms.CharField(widget=forms.HiddenInput)

    def draw(self, row: Row) -> None:
        self.initial["drawn"] = msgspec.json.encode(row).decode()

    def clean_drawn(self) -> Value:
        try:
            return msgspec.json.decode(self.cleaned_data["drawn"], type=self.kind_of_row)
        except msgspec.DecodeError:
            raise ValidationError("This form is damaged. Close it and open it again.") from None

    def filled(self, row: Row) -> Row:
        """The row with the form's values in it."""
        raise NotImplementedError

    def changes(self) -> dict[str, Any]:
        drawn = self.cleaned_data["drawn"]
        return self.filled(drawn).differences_from(drawn)
