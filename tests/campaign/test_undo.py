import random

import pytest

from campaign.models import Character, Gear, Lead, Project
from tests.campaign.caving_moves import PREPARATION, CavingMoves
from tests.campaign.moves import UNJOURNALED, Moves
from tests.campaign.routes import CAMPAIGN_ROUTES
from tests.campaign.world_moves import MAP_MAKING, WorldMoves
from tests.factories import start_expedition
from tests.rules.builders import ASH, BRYN
from tests.table import Table, text, values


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


def play_every_move(table, rng, kind):
    """Play at random until each kind of action has made an entry. Returns the states between."""
    states = {history(table): state(table)}
    every_move = kind(table, rng.choice).by_route()
    unplayed = set(kind(table, rng.choice).own())
    for turn in range(600):
        name = "stock_up" if turn == 0 else rng.choice(sorted(unplayed if turn % 2 else every_move))
        every_move[name]()
        if history(table) not in states:
            states[history(table)] = state(table)
            if table.last_recorded == name.split()[0]:
                unplayed.discard(name)
        if not unplayed:
            return states
    pytest.fail(f"never played: {unplayed}")


def undo_with_dependents(table, entry):
    reply = table.undo(entry)
    if reply.status_code == 200:
        table.post("undo", entry.number, **values(reply))


@pytest.fixture
def bare_table(gm):
    return Table(gm, start_expedition(gm, stocked=False))


def test_the_random_run_knows_every_route(table):
    moves = (kind(table, random.choice).by_route() for kind in (CavingMoves, WorldMoves))
    played = {name.split()[0] for each in moves for name in each}
    assert played | UNJOURNALED | PREPARATION | MAP_MAKING == set(CAMPAIGN_ROUTES)


@pytest.mark.parametrize(("kind", "seed"), [(Moves, 1), (CavingMoves, 2), (WorldMoves, 5)])
def test_undoing_a_random_run_retraces_it_to_the_beginning(bare_table, kind, seed):
    table = bare_table
    start, beginning = len(table.standing), state(table)
    states = play_every_move(table, random.Random(seed), kind)
    assert table.get("journal").status_code == 200
    while len(table.standing) > start:
        table.undo()
        if history(table) in states:  # A changed die makes histories that were never played.
            assert state(table) == states[history(table)]
    assert state(table) == beginning


@pytest.mark.parametrize(("kind", "seed"), [(Moves, 3), (CavingMoves, 4), (WorldMoves, 6)])
def test_undoing_a_random_run_in_any_order_ends_at_the_beginning(bare_table, kind, seed):
    table, rng = bare_table, random.Random(seed)
    start, beginning = len(table.standing), state(table)
    play_every_move(table, rng, kind)
    while later := table.standing[start:]:
        undo_with_dependents(table, rng.choice(later[-8:]))
        assert table.get("dashboard").status_code == 200
    assert state(table) == beginning


def test_resolving_again_after_an_undo_gives_the_same_day(table):
    table.step(terrain="jungle", hours="12")
    first = text(table.get("journal"), ".story, .rolls")
    table.undo()
    table.step()
    assert text(table.get("journal"), ".story, .rolls") == first


def test_a_later_edit_to_other_rows_stays(table):
    table.submit("hit_points", ASH, amount="-3")
    hurt = table.standing[-1]
    table.submit("hit_points", BRYN, amount="-5")
    table.undo(hurt)
    assert [each.hp for each in table.party.characters] == [10, 19, 10]


def test_what_depends_on_an_entry_is_listed_with_its_author_before_it_goes(table):
    table.submit("add_member", name="Dov")
    joined = table.standing[-1]
    table.submit("catalog", table.party.characters[-1].number, item="Torch")
    table.step()
    before = state(table)
    question = table.undo(joined)
    assert "Torch" in text(question, ".entries")
    assert "Resolve, day 1 by Morgan" in text(question, ".entries")
    assert state(table) == before
    table.post("undo", joined.number, **values(question))
    assert (table.party.day, len(table.party.characters)) == (1, 3)


def test_agreeing_covers_only_what_was_listed(table):
    table.step()
    first = table.standing[-1]
    table.step()
    question = table.undo(first)
    table.step()
    assert "day 3" in text(table.post("undo", first.number, **values(question)))
    assert table.party.day == 4


def test_an_undo_sent_twice_undoes_one_thing(table):
    table.step()
    table.step()
    latest = table.standing[-1]
    table.undo(latest)
    table.undo(latest)
    assert table.party.day == 2
    assert "already been undone" in table.notices()


def test_back_to_here_keeps_the_earlier_days_of_a_run(table):
    table.step("days", days="2", role_2="sentry")
    after_two = state(table)
    table.undo()
    table.step("days", days="5")
    question = table.undo(day=3)
    assert (table.party.day, text(question, ".entries")) == (6, "Go on, days 1–5 by Morgan")
    table.undo(**values(question))
    assert state(table) == after_two


def test_an_undone_entry_stays_marked_and_the_narration_survives(table):
    table.step()
    table.submit("write_up", 1, narration="A long road.")
    table.undo()
    day = text(table.get("journal"), "#day-1")
    assert "Resolve, day 1 by Morgan, undone by Morgan" in day
    assert "A long road." in day
    assert "24 miles" not in day


def test_the_journal_opens_on_today_and_not_on_days_that_were_undone(table):
    table.step("days", days="4")
    table.undo()
    assert text(table.get("journal"), ".day h3, .pager") == "Day 1 · today Later days"


def test_a_number_is_never_given_out_twice(table):
    table.submit("add_member", name="Dov")
    dov = table.party.characters[-1].number
    table.undo()
    table.submit("add_member", name="Eda")
    assert table.party.characters[-1].number > dov
