"""A table sees only its own game, on every page, dialog and post."""

from operator import itemgetter

from django.test import Client

from campaign.campaigns.actions.sample_barrow import start_barrow
from campaign.dice.readers import open_rolls
from campaign.models import Campaign
from campaign.posts.markup import MARKUPS
from rules.custom.ready_made import on_offer
from rules.state.custom_rules import Conditions, When
from tests.caves.playing import go
from tests.custom.writing import give, rules_of
from tests.fixed import SEED
from tests.games import OF_5E, OF_OLD_SCHOOL
from tests.history.caving_moves import CavingMoves
from tests.routes import ACCESS, ARGUMENTS
from tests.table import Table, select, text

FOLDS = ["camp", "night", "seats", "another-leg"]
LABELS = ("title", "aria-label", "placeholder", "alt")
# It offers the presets, and says how each differs.
CHOOSING_A_GAME = "preset"
LIVED_THROUGH = (
    *("Dazed", "is stuck", "An encounter in turn", "We ran", "Extreme cold", "against wands"),
    *("Strength check", "orale check", "2-in-6 chance", "to Hunger", "dies"),
)


class Listener(Client):
    """Keeps the words of every reply, with those that only a tooltip or a screen reader gives."""

    def __init__(self, table, heard):
        super().__init__(headers={"HX-Request": "true"})
        self.cookies, self.heard = table.client.cookies, heard

    def request(self, **request):
        reply = super().request(**request)
        route = reply.resolver_match.url_name
        if reply.get("Content-Type", "").startswith("text/html") and route != CHOOSING_A_GAME:
            labeled = select(reply, ", ".join(f"[{name}]" for name in LABELS))
            labels = (each.attributes.get(name) or "" for each in labeled for name in LABELS)
            self.heard.add((route, " ".join([text(reply), *labels])))
        return reply


class Session:
    """A GM and a player who has every character, and all that either has been shown."""

    def __init__(self, gm, campaign):
        Campaign.objects.filter(pk=campaign.pk).update(seed=SEED)
        self.table, self.heard = Table(gm, campaign), set()
        self.player = self.table.seat(*(each.number for each in self.table.party.characters))
        for each in (self.table, self.player):
            each.client = Listener(each, self.heard)

    def glance(self):
        self.table.get("dashboard", open=FOLDS)
        self.player.get("play")

    def look_everywhere(self):
        table, game = self.table, self.table.game
        viewers = {"the GM": table, "the seat": self.player, "the owner": self.player}
        numbers = numbers_in(game) | {"players": [self.player.held.pk]}
        for route, arguments in ARGUMENTS.items():
            if viewer := viewers.get(ACCESS[route]):
                for subject in subjects(viewer, route, numbers) if "number" in arguments else [()]:
                    viewer.get(route, *subject, open=FOLDS)
        for viewer, route in ((table, "run_batch"), (self.player, "play_run_batch")):
            viewer.send(f"{viewer.url(route)}?days=3")
        choices = {"rolls": "on", "status": "on", "first": 1, "last": game.party.day}
        for markup in MARKUPS:
            table.get("post_days", 1, markup=markup, **choices)
            table.get("post_status", markup=markup)
            table.get("post_crossing", *numbers["passages"], markup=markup)

    def strays(self, pattern):
        return {
            (route, words[max(0, found.start() - 30) : found.end() + 20])
            for route, words in self.heard
            for found in pattern.finditer(words)
        }


def numbers_in(game):
    """What an address can name, by the word before its number."""
    party, cave = game.party, game.caves[0]
    members = list({each.kind: each.number for each in party.characters}.values())
    return {
        "party": members,
        "characters": members[:2],
        "members": members[:1],
        "holders": [0, members[0]],
        "gear": [party.gear[0].number],
        "conveyances": members[-1:],
        "days": [party.day - 1],
        "caves": [cave.number],
        "site": [cave.number],
        "chambers": [cave.chambers[1].number],
        "passages": [cave.passages[-1].number],
        "encounters": [game.tables[0].number],
        "custom": [0, game.ruleset.custom_rules[0].number],
        "terrains": [2],
    }


def subjects(viewer, route, numbers):
    word = viewer.url(route, 0).partition("/0/")[0].rpartition("/")[2]
    return [(number,) for number in numbers.get(word, [0])]


def go_underground(session):
    table = session.table
    moves = CavingMoves(table, itemgetter(0))
    site, squeeze = moves.passage.cave, table.game.caves[0].passages[-1]
    first = moves.member()
    table.post("enter_site", site)
    table.submit("add_effect", first, name="Dazed", bonus="-1", days="2")
    table.submit("place", site, who=[first], chamber=squeeze.start.number)
    go(table, squeeze.number, "stretch")
    moves.load_the_dice(failing_d20=20)
    table.get("passage", squeeze.number)
    table.submit("rescue_otherwise", squeeze.number)
    table.submit("turn_rules", wandering_turns="7", wandering_in_six="6")
    table.submit("several_turns", site, turns="7")
    table.get("site")
    session.glance()
    moves.on_the_card("return_to_site", step="go_on")
    moves.place([each.number for each in table.party.active], end=False)
    table.post("leave_site", site)


def meet_something(session):
    table = session.table
    table.revise(kind="travel")
    table.step("travel", direction="west", hours="4", encounters="forced")
    session.glance()
    table.post("note_ending", day_and_step=table.game.day_and_step, ending="We ran")
    table.step("camp_there")


def roll_for_everything(session):
    """Each ready-made rule comes tonight, and the player rolls for a hireling."""
    table, own = session.table, rules_of(session.table)
    ready = (rule for each in on_offer(table.game.ruleset).values() for rule in each.rules)
    tonight = (e.but(when=When.NIGHT, every=1, only_if=Conditions()) for e in ready if e.roll)
    give(table, *own, *(rule.but(number=n) for n, rule in enumerate(tonight, 900)))
    table.step("rest")
    give(table, *own)
    hireling = next(each.number for each in table.party.characters if each.wage)
    table.share(own_dice=[hireling])
    for kind in ("Save against wands", "Strength check", "Morale check", "2-in-6 chance"):
        table.submit("call_check", kind=kind, who=[hireling])
        session.glance()
        table.post("roll_the_rest", keys="\n".join(open_rolls(table.game)))
    table.share(own_dice=[])


def starve(session):
    table = session.table
    table.submit("food", amount="0")
    table.revise(kind="camp")
    table.step()
    table.step()
    table.post("kill", table.party.active[0].number)


def test_old_school_shows_no_skill_dc_hit_die_or_exhaustion(gm):
    session = Session(gm, start_barrow(gm))
    for play in (go_underground, meet_something, roll_for_everything, starve):
        play(session)
    session.table.post("import_party", text="Name,Class,Level,AC,Gear\nKip,Thief,2,7,Rope")
    session.look_everywhere()
    told = " ".join(words for route, words in session.heard if route == "journal")
    assert [each for each in LIVED_THROUGH if each not in told] == []
    assert session.strays(OF_5E) == set()


def test_5e_shows_nothing_of_old_school(gm, sample):
    session = Session(gm, sample)
    session.look_everywhere()
    assert session.strays(OF_OLD_SCHOOL) == set()
