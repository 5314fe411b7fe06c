"""A GM who plays at random, and holds the journal to its promises with snapshots of their own."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.urls import resolve

from campaign import words
from campaign.history.readers.days import tell_days
from campaign.models import Character, Gear, Lead, Project
from rules.core.dice import Purpose
from rules.core.rolls import Roll
from rules.core.value import Value
from rules.state.events.travel import EncounterChecked
from tests.table import Table, select


def state(table):
    """The game as the rules see it, and every column of its rows but the database’s own keys."""
    rows = []
    for model in (Character, Gear, Project, Lead):
        columns = [f.name for f in model._meta.fields if not f.is_relation and not f.primary_key]
        columns += ["holder__number"] if model is Gear else []
        rows.append(list(model.objects.filter(party__campaign=table.campaign).values(*columns)))
    return table.party.but(next_number=0), rows


def history(table):
    return tuple(table.campaign.entries.filter(undone_by="").values_list("number", flat=True))


def stories(table, *, for_players=False):
    """Each day's lines and its rolls, to the letter."""
    game, logs = table.game, table.campaign.logs.filter(entry__undone_by="")
    days = tell_days(game, range(1, game.party.day + 1), logs, for_players=for_players)
    return {
        day.number: (
            [day.narration] * for_players + [each.text for each in (*day.story, *day.ledger)],
            [each.text for each in day.explanations],
        )
        for day in days
    }


def prepared(table):
    game = table.game
    return game.ruleset, game.atlas, game.tables


def beside_the_story(table):
    game = table.game
    entries = [(each.summary, each.author) for each in table.standing]
    outside = game.campaign.plan, game.campaign.waiting, game.answered
    return state(table), entries, outside, prepared(table)


def everything(table):
    return beside_the_story(table), stories(table), stories(table, for_players=True)


def play_some_moves(table, rng, kind, between=lambda: None):
    moves = kind(table, rng.choice)
    every_move, own = moves.by_route(), sorted(moves.own())
    rng.shuffle(own)
    for name in ["stock_up", *own[:10]]:
        every_move[name]()
        between()


def play_every_move(table, rng, kind, between=lambda: None):
    """Play at random until each kind of action has made an entry."""
    every_move = kind(table, rng.choice).by_route()
    unplayed = set(kind(table, rng.choice).own())
    for turn in range(600):
        name = "stock_up" if turn == 0 else rng.choice(sorted(unplayed if turn % 2 else every_move))
        table.last_recorded = None
        every_move[name]()
        if table.last_recorded == name.split()[0]:
            unplayed.discard(name)
        between()
        if not unplayed:
            return
    pytest.fail(f"never played: {unplayed}")


each_walk = pytest.mark.parametrize(
    "walk", [play_some_moves, pytest.param(play_every_move, marks=pytest.mark.long)]
)


@dataclass
class Morning:
    """A day just before its first step. It holds for as long as those entries stand."""

    history: tuple
    state: tuple
    stories: dict


class WatchedTable(Table):
    """Takes a snapshot before each click. `states` has them by the entries that stood, and
    `mornings` by day, for the clicks that were a day's first step."""

    def __init__(self, gm, campaign):
        super().__init__(gm, campaign)
        self.states, self.mornings, self.latest_step = {}, {}, (None, None)

    def send(self, address, **data):
        steps, day = self.campaign.entries.filter(is_step=True), self.party.day
        count, mornings = steps.count(), {}
        self.states[history(self)] = state(self)
        if not self.party.today.steps:
            mornings[day] = self.snapshot(history(self))
        if data.get("step") == "days" and not self.party.today.encounter:
            mornings |= self.played_singly(address, data)
        reply = super().send(address, **data)
        if "/die/" in address:
            changed = resolve(urlsplit(address).path).kwargs["number"]
            self.states = {key: each for key, each in self.states.items() if changed not in key}
        if steps.count() > count:
            self.mornings |= mornings
            self.latest_step = steps.last().number, prepared(self)
        return reply

    def snapshot(self, standing):
        return Morning(standing, state(self), stories(self))

    def played_singly(self, address, run):
        """The mornings within a run of days, found by playing them one by one and rolling back."""
        mornings, standing, sent = {}, history(self), run | {"step": "day"}
        with transaction.atomic():
            for _ in range(int(run["days"][0]) - 1):
                day = self.party.day
                super().send(address, **sent)
                if self.party.day == day:
                    break
                mornings[day + 1] = self.snapshot(standing)
                sent = {"step": "day", "day_and_step": self.game.day_and_step}
            transaction.set_rollback(True)
        return mornings


class Checker:
    """Each check returns whether it could be made as things stood."""

    def __init__(self, table, rng):
        self.table, self.rng = table, rng

    def change_preparation(self):
        table, pick = self.table, self.rng.choice
        member = pick(table.party.characters).number
        pick(
            [
                lambda: self.set_rules(normal_feet_a_day=pick(["12", "24", "30"])),
                lambda: self.set_rules(encounter_chance=pick(["2", "10"])),
                lambda: table.post("preset", preset=pick(["expedition", "2014", "2024"])),
                lambda: table.submit("terrain", 2, forage_dc=pick(["5", "20"])),
                lambda: self.paint(pick(["swamp", "road", "hills"])),
                lambda: table.agreeing(
                    table.submit("import_tables", text="Beasts:\n1d4 wolves\nA boar")
                ),
                lambda: table.submit("write_up", table.party.day, narration=f"Rain {pick('123')}"),
                lambda: table.seat(member).post("play_keep_orders", member),
            ]
        )()

    def set_rules(self, **typed):
        assert self.table.post("settings", **typed).status_code == 302

    def paint(self, terrain):
        self.table.submit("grid")
        hexes = [f"0{column}0{self.rng.choice('2345678')}" for column in range(1, 10)]
        self.table.post("stroke", tool=f"paint:{terrain}", hexes=" ".join(hexes))

    def going_back(self):
        table, standing = self.table, history(self.table)
        stepped = table.campaign.logs.filter(entry__is_step=True, entry__undone_by="")
        days = sorted(
            day
            for day, morning in table.mornings.items()
            if standing[: len(morning.history)] == morning.history and stepped.filter(day=day)
        )
        if not days:
            return False
        day = self.rng.choice(days[-5:])
        with transaction.atomic():
            table.agreeing(table.back_to(day))
            assert state(table) == table.mornings[day].state
            assert stories(table) == table.mornings[day].stories
            transaction.set_rollback(self.rng.random() < 0.8)
        return True

    def undo_then_redo(self):
        table, before = self.table, everything(self.table)
        undos = 0
        for _ in range(self.rng.choice([1, 1, 3])):
            standing = table.standing
            if self.rng.random() < 0.3 and any(each.is_step for each in standing):
                table.agreeing(table.back_to([e for e in standing if e.is_step][-1].day))
            elif standing:
                table.agreeing(table.undo(self.rng.choice(standing[-10:])))
            undos += len(table.standing) < len(standing)
        for _ in range(undos):
            table.redo()
        assert everything(table) == before
        return bool(undos)

    def undo_an_edit_for_good(self):
        """So that later edits stand on a party other than the one that they found."""
        table = self.table
        if edits := [each for each in table.standing[-4:-1] if not each.is_step]:
            table.undo(self.rng.choice(edits))

    def an_idle_die(self):
        table, (number, played_by) = self.table, self.table.latest_step
        steps = [each for each in table.standing if each.is_step]
        if not steps or steps[-1].number != number or prepared(table) != played_by:
            return False
        events = [event for log in steps[-1].logs.all() for event in log.events]
        offered = select(table.get("dashboard"), "button.die")
        faces = [face for face in _made_no_difference(events) if face.value < face.sides]
        if not (offered and faces):
            return False
        face = self.rng.choice(faces)
        before, told = beside_the_story(table), stories(table)
        address = f"{table.url('change_die', number)}?key={face.key}"
        assert table.send(address, face=face.sides).status_code == 204
        assert beside_the_story(table) == before
        now = [e for log in table.campaign.logs.filter(entry__undone_by="") for e in log.events]
        assert words.faces_in(now)[face.key].value == face.sides
        remark = f"The GM set a d{face.sides} by hand ({face.value} → {face.sides}), and the step"
        other_rolls = 0
        for day, (lines, rolls) in stories(table).items():
            assert _without(lines, remark) == _without(told[day][0], remark)
            other_rolls += sum(
                ours != theirs for ours, theirs in zip(rolls, told[day][1], strict=True)
            )
        assert other_rolls == 1
        return True


def _without(lines, remark):
    return [line for line in lines if not line.startswith(remark)]


def _made_no_difference(value):
    """The faces that would come to the same if they were the die's highest."""
    if isinstance(value, EncounterChecked):
        yield from [value.face] * (value.face.value > value.chance)
    elif isinstance(value, Roll):
        # An encounter keeps the party's rolls to sneak, so there a face is part of the state.
        yield from value.faces * (value.passed and value.check.purpose is not Purpose.SNEAK)
    elif isinstance(value, Value):
        yield from _made_no_difference([getattr(value, name) for name in value.__struct_fields__])
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _made_no_difference(each)
