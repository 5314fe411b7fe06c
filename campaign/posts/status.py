"""The party as it stands, at the foot of a post."""

from collections.abc import Iterator

from campaign.party.readers.members import Member, read_members
from campaign.party.readers.supplies import read_supplies
from campaign.party.readers.waiting import read_groups
from campaign.posts.blocks import Block, Heading, Prose, TableBlock
from campaign.web.game import Game
from campaign.words.lines import sentence
from campaign.words.orders import orders_in_brief
from rules.systems.system import Feature

_ORDERS = "Orders"


def status(game: Game) -> Iterator[Block]:
    yield Heading(f"The party now: {' · '.join(game.whereabouts)}")
    if members := read_members(game):
        rows = [_row(each) for each in members]
        head = tuple(name for name in rows[0] if name != _ORDERS or any(e[name] for e in rows))
        yield TableBlock(head, [tuple(row[name] for name in head) for row in rows])
    if groups := read_groups(game):
        yield Prose(" ".join(each.in_words for each in groups))
    if gauges := read_supplies(game).gauges:
        stocks = (f"{each.stock.supply.label}: {each.amount} ({each.lasts})." for each in gauges)
        yield Prose(" ".join(stocks))


def question(game: Game) -> str:
    if game.party.today.steps:
        return "What do you do?"
    if not game.system.has(Feature.ROLES):
        return sentence(f"day {game.party.day:,}: which way, and how far?")
    return sentence(f"day {game.party.day:,}: which way, at what pace, and who takes which role?")


def _row(member: Member) -> dict[str, str]:
    """By heading."""
    character, game = member.character, member.game
    has = game.system.has
    row = {"Member": character.name, "Hit points": f"{character.hp}/{member.max_hp}"}
    if has(Feature.EXHAUSTION):
        row["Exhaustion"] = str(character.exhaustion)
    if has(Feature.MOVEMENT):
        row["Movement"] = "" if character.dead else str(member.speed)
    if not character.is_active:
        return row | {"State": member.duty, _ORDERS: ""}
    orders = orders_in_brief(character, game.party, game.plan, game.ruleset)
    return row | {"State": member.state, _ORDERS: orders}
