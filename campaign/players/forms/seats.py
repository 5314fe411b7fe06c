"""The GM's say over players: their links, what they may do, and what they see."""

from typing import Any

import msgspec

from campaign.accounts.actions import find_co_gm, remove_gm
from campaign.journal.unjournaled import UnjournaledChange
from campaign.players import actions
from campaign.web.fields import TextField, members, tick
from campaign.web.form_layout import columns
from campaign.web.forms import ActionForm
from rules.state.character import MemberKind
from rules.systems.system import Feature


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

    def action(self) -> UnjournaledChange:
        characters = self.cleaned_data["characters"]
        name = self.cleaned_data["name"] or self.party.character(characters[0]).name
        return UnjournaledChange.of(actions.save_seat, self.number, name, characters)

    def confirmation(self) -> str:
        return "Their link is made."


class EveryLinkForm(ActionForm):
    def action(self) -> UnjournaledChange:
        played = [each for each in self.party.roster if each.kind is MemberKind.ADVENTURER]
        return UnjournaledChange.of(actions.seat_each, played)


class PartyLinkForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.open_to_party)


class ReplaceLinkForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.replace_link, self.number)


class RemoveSeatForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.remove_seat, self.number)


class RemoveGMForm(ActionForm):
    button = "Remove"
    replaces_links = tick(
        "Replace every player’s link too",
        initial=True,
        help_text="A GM has seen the links, and can go on using them. Send out the new ones.",
    )

    def prepare(self) -> None:
        gm = find_co_gm(self.game.campaign, self.number, self.game.author)
        self.title = f"Remove {gm.username} from this campaign?"

    def action(self) -> UnjournaledChange:
        replaces_links = self.cleaned_data["replaces_links"]
        if replaces_links:
            self.notice = "Every player’s link is replaced. Send out the new ones."
        return UnjournaledChange.of(
            remove_gm, self.number, self.game.author, replaces_links=replaces_links
        )


class WithdrawForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.withdraw_invitations)


class SharingForm(ActionForm):
    only_sets_values = True
    players_edit = tick("Players change their own hit points, hit dice, gear and notes")
    hides_dcs = tick("Hide every DC from players")

    def prepare(self) -> None:
        self.fields["own_dice"] = members(
            self.party.roster,
            label="Who rolls their own dice",
            required=False,
            help_text="A step waits for their rolls, until you roll for them or untick them.",
        )
        self.initial = msgspec.structs.asdict(self.game.campaign.sharing)
        if not self.game.system.has(Feature.HIT_DICE):
            self.fields[
                "players_edit"
            ].label = "Players change their own hit points, gear and notes"
        if not self.game.system.has(Feature.DCS):
            self.fields["hides_dcs"].label = "Hide from players what each roll needs"

    def layout(self) -> list[Any]:
        return ["players_edit", "hides_dcs", columns("own_dice")]

    def action(self) -> UnjournaledChange:
        typed = self.cleaned_data | {"own_dice": tuple(self.cleaned_data["own_dice"])}
        settings = {name: typed[name] for name in self.changed_names - {"token"}}
        return UnjournaledChange.of(actions.share, **settings)

    def announcement(self) -> str:
        if self.game.campaign.waiting and not self.game.read_again().campaign.waiting:
            return "The step that waited for dice has gone on. Today has what came of it."
        return ""


class CurtainForm(ActionForm):
    drawn = tick("Drawn")

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.share, curtain=self.cleaned_data["drawn"])
