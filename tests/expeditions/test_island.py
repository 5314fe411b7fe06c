"""An island by post: the players give orders and roll their own dice, and a day takes two posts."""

from campaign.dice.readers import open_rolls
from rules.core.dice import Purpose
from tests.expeditions.playing import start
from tests.table import Player, text, values

ROSTER = """Name, Level, HP, Con, Wis, Skills
Ash, 3, 21, 13, 16, Survival; Perception
Bryn, 3, 28, 14, 12, Survival
Cora, 3, 17, 12, 12, Investigation
Dov, 3, 24, 14, 16, Perception"""
ASH, BRYN, CORA, DOV = 1, 2, 3, 4
ROW = ["ocean", 'coast "The wreck"', *["jungle"] * 15, "coast", "ocean"]
ISLAND = "\n".join(
    f"{column:02}{row:02} {(land if row == 3 else land.split()[0]) if 1 < row < 5 else 'ocean'}"
    for column, land in enumerate(ROW, 1)
    for row in range(1, 6)
)
REPLY = {Purpose.FORAGE: "17", Purpose.FOOD: "4", Purpose.WATER: "3", Purpose.MARCH: "15"}


def set_up(gm):
    table = start(gm, "Gannet Island")
    table.import_party(ROSTER)
    table.post("stock_up")
    table.post("import_map", **values(table.submit("import_map", text=ISLAND)))
    table.post("place_party", hex="0203")
    table.share(own_dice=[ASH, BRYN, CORA, DOV])
    table.post("every_link")
    return table, Player(table.campaign.seats.get(name="Ash"))


def ask(table):
    """One click, with nothing typed. Gives the request."""
    table.step()
    return text(table.get("post_dice"), "textarea").replace("\\", "")


def roll(table, ash):
    """Ash taps on the phone, and the GM types the others' totals from the thread."""
    ash.post("play_roll_the_rest", keys="\n".join(open_rolls(table.game)))
    typed = {f"total_{ticket}": REPLY[e.purpose] for ticket, e in open_rolls(table.game).items()}
    table.submit("all_rolls", **typed)
    while table.party.today.encounter:
        table.step("go_on")
    assert not table.game.campaign.waiting, "The day needed a second request."


def result(table, day):
    dialog = table.get("post_days", day)
    table.post("mark_post", **values(dialog, "#post"))
    return text(dialog, "textarea").replace("\\", "")


def test_ten_days_take_one_request_and_one_result_each(gm):
    table, ash = set_up(gm)
    ash.submit("play_orders", ASH, heading="east", pace="slow")
    table.post("take_vote", heading="east", pace="slow", day_and_step=table.game.day_and_step)
    requests, results = {}, {}
    for day in range(1, 11):
        if day in (2, 3):
            table.revise(hours="10" if day == 2 else "8")
        if day == 8:
            table.revise(direction="west")
        requests[day] = ask(table)
        if day == 3:
            table.revise(**{f"role_{CORA}": "forager"})
            table.post("count_changes", day_and_step=table.game.day_and_step)
        roll(table, ash)
        assert table.party.day == day + 1
        results[day] = result(table, day)

    assert "The plan: travel east at a slow pace, for 10 hours." in requests[2]
    assert "Against the march in hour 10: Constitution save, DC 12. Roll 1d20 + 2." in requests[2]
    assert "Dov" not in requests[1]
    # A slow day is 18 miles. Five lost hours leave 3/8 of it, and each further hour adds 2.
    assert "Day 1 · 6¾ miles east" in results[1]
    assert "Day 2 · 22 miles east" in results[2]
    assert "Ash gained two levels of exhaustion from the forced march." in results[2]
    assert "Advantage: Cora helps." in results[3]
    assert "Day 6 · 18 miles east" in results[6]
    assert "At hour 7, the party encountered something." in results[9]
    assert all(each.count("Bryn forages") == 1 for each in results.values())
    # Each day Bryn finds 4 + 1 lb, and the party eats 4 of the 40 that it set out with.
    assert "Food: 50 lb (12½ days)." in results[10]
    assert "125½ miles" in ash.sees("#whereabouts")


def test_a_typed_total_is_shown_beside_a_second_die_that_was_rolled_and_beat_it(gm):
    table, _ = set_up(gm)
    table.step(direction="east")
    navigating = next(iter(open_rolls(table.game)))
    table.submit("all_rolls", **{f"total_{navigating}": "6"})
    while rest := open_rolls(table.game):
        table.post("roll_the_rest", keys="\n".join(rest))
    assert "Ash navigates in hour 1: 1† and 7 + 5 = 12" in text(table.get("journal"), ".rolls")
