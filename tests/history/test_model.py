"""Random play of every kind of action, mixed with changes to the rules, the map and the tables."""

import random
from collections import Counter

import pytest

from rules.party.soundness import faults_of
from tests.history.caving_moves import PREPARATION, CavingMoves
from tests.history.model import Checker, WatchedTable, each_walk, everything, history, state
from tests.history.moves import UNJOURNALED, Moves
from tests.history.old_school_moves import OldSchoolMoves
from tests.history.world_moves import MAP_MAKING, WorldMoves
from tests.routes import CAMPAIGN_ROUTES
from tests.table import Table

CHECKS = (Checker.going_back, Checker.undo_then_redo, Checker.an_idle_die)


def test_the_random_run_knows_every_route(table):
    moves = (kind(table, random.choice).by_route() for kind in (CavingMoves, WorldMoves))
    played = {name.split()[0] for each in moves for name in each}
    assert played | UNJOURNALED | PREPARATION | MAP_MAKING == set(CAMPAIGN_ROUTES)


@each_walk
@pytest.mark.parametrize(
    ("kind", "seed"), [(Moves, 1), (CavingMoves, 2), (WorldMoves, 5), (OldSchoolMoves, 7)]
)
def test_the_past_changes_only_as_the_gm_asks(gm, kind, seed, walk):
    table, rng = WatchedTable(gm, kind.campaign(gm)), random.Random(seed)
    checker, made = Checker(table, rng), Counter()

    def between():
        if rng.random() < 0.3:
            checker.change_preparation()
        if rng.random() < 0.1:
            checker.undo_an_edit_for_good()
        for check in CHECKS:
            if rng.random() < 0.3:
                made[check] += check(checker)

    walk(table, rng, kind, between)
    for check in CHECKS * 10:
        if made[check] < 3:
            table.submit("call_check", dc="3")
            made[check] += check(checker)
    assert min(made[check] for check in CHECKS) >= 3, made
    retrace(Table(gm, table.campaign), table.states)


def retrace(table, states):
    """Undo to the beginning, through each state that was seen, and redo to the end."""
    end, undos, seen = everything(table), 0, 0
    while table.standing:
        table.undo()
        undos += 1
        if history(table) in states:  # A changed die makes states that were never played.
            assert state(table) == states[history(table)]
            seen += 1
    assert (table.party.rows, seen > undos / 4) == ((), True)
    for _ in range(undos):
        table.post("redo", table.campaign.undos.last().pk)
    assert everything(table) == end


@each_walk
@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        (Moves, 3),
        (CavingMoves, 4),
        (WorldMoves, 6),
        pytest.param(OldSchoolMoves, 8, marks=pytest.mark.long),
    ],
)
def test_undoing_in_any_order_leaves_a_sound_party_and_can_be_redone(gm, kind, seed, walk):
    table, rng = Table(gm, kind.campaign(gm)), random.Random(seed)
    start, beginning, passed = len(table.standing), state(table), []
    walk(table, rng, kind)
    while later := table.standing[start:]:
        passed.append(everything(table))
        table.agreeing(table.undo(rng.choice(later[-8:])))
        assert faults_of(table.party, table.game.ruleset) == set()
        assert table.get("dashboard").status_code == 200
    assert state(table) == beginning
    while passed:
        table.post("redo", table.campaign.undos.last().pk)
        assert everything(table) == passed.pop()
