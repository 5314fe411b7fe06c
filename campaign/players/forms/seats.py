"""The GM's say over players: their links, what they may do, and what they see."""

from typing import Any

import msgspec

from campaign import words
from campaign.journal.preparation import Preparation
from campaign.players import actions
from campaign.web.fields import TextField, members, tick, ticks
from campaign.web.forms import ActionForm
from campaign.web.layout import Text, columns, one_column
from rules.state.character import Kind
from rules.state.secrets import kept_from_players


class SeatForm(ActionForm):
    """`number` is 0 for a new one."""

    name = TextField(label="Player’s name", required=False, placeholder="their character’s")

    def prepare(self) -> None:
        self.title, self.button = (
            ("Edit a player", "Save") if self.number else ("Add a player", "Add")
        )
        self.repeat_button = "" if self.number else "Add, then another"
        self.fields["characters"] = members(self.party.roster, label="Plays")
        if self.number:
            seat = actions.find_seat(self.game.campaign, self.number)
            self.initial = {"name": seat.name, "characters": seat.characters}

    def layout(self) -> list[Any]:
        return [columns("characters"), "name"]

    def action(self) -> Preparation:
        characters = self.cleaned_data["characters"]
        name = self.cleaned_data["name"] or self.party.character(characters[0]).name
        return Preparation.of(actions.save_seat, self.number, name, characters)

    def confirmation(self) -> str:
        return "Their link is made."


class EveryLinkForm(ActionForm):
    def action(self) -> Preparation:
        played = [each for each in self.party.roster if each.kind is Kind.ADVENTURER]
        return Preparation.of(actions.seat_each, played)


class PartyLinkForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(actions.open_to_party)


class ReplaceLinkForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(actions.replace_link, self.number)


class RemoveSeatForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(actions.remove_seat, self.number)


class RemoveGMForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(actions.remove_gm, self.number, self.game.author)


class WithdrawForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(actions.withdraw_invitations)


class SharingForm(ActionForm):
    only_sets_values = True
    players_edit = tick("Players change their own hit points, hit dice, gear and notes")
    hides_dcs = tick("Hide every DC from players")

    def prepare(self) -> None:
        self.fields["own_dice"] = members(
            self.party.roster,
            label="Who rolls their own dice",
            required=False,
            help_text="A step waits for their rolls. You can always roll for them.",
        )
        self.initial = msgspec.structs.asdict(self.game.campaign.sharing)

    def layout(self) -> list[Any]:
        return ["players_edit", "hides_dcs", columns("own_dice")]

    def action(self) -> Preparation:
        data = self.cleaned_data
        settings = {name: data[name] for name in ("players_edit", "hides_dcs")}
        return Preparation.of(actions.share, own_dice=tuple(data["own_dice"]), **settings)


class CurtainForm(ActionForm):
    drawn = tick("Drawn")

    def action(self) -> Preparation:
        return Preparation.of(actions.share, curtain=self.cleaned_data["drawn"])


class RevealForm(ActionForm):
    """`number` is the day's. An event is named by its log and its place there."""

    def prepare(self) -> None:
        self.title = f"Secrets of day {self.number}"
        campaign = self.game.campaign
        self.logs = list(
            campaign.logs.filter(day=self.number, entry__undone_by="").order_by("entry__number")
        )
        events = [(f"{log.pk}.{n}", e) for log in self.logs for n, e in enumerate(log.events)]
        secrets = kept_from_players([e for _, e in events], hide_dcs=campaign.sharing.hides_dcs)
        told = {events[place][0]: words.tell([event]) for place, event in secrets.items()}
        choices = [(name, " ".join(line.text for line in lines)) for name, lines in told.items()]
        self.fields["revealed"] = ticks(choices, str, label="Show to players", required=False)
        self.initial["revealed"] = [f"{log.pk}.{n}" for log in self.logs for n in log.revealed]
        self.is_empty = not choices

    def layout(self) -> list[Any]:
        if self.is_empty:
            return [Text("Nothing that happened on this day is kept from players.")]
        note = Text("Players see these in part, or not at all. Tick one to show it whole.", "mb-3")
        return [note, one_column("revealed")]

    def action(self) -> Preparation:
        chosen = [tuple(map(int, name.split("."))) for name in self.cleaned_data["revealed"]]
        places = {log.pk: [n for pk, n in chosen if pk == log.pk] for log in self.logs}
        return Preparation.of(actions.reveal, places)
