"""What a D&D Beyond character carries."""

from collections.abc import Iterator

from campaign.transfer.files.party import possessions
from campaign.transfer.files.party.beyond_edits import Edited, Edits
from campaign.transfer.files.party.coins import Coins
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.things import Thing, as_gear
from rules.core.units import COINS
from rules.state.gear import Armor, Gear

_ARMOR = {1: Armor.LIGHT, 2: Armor.MEDIUM, 3: Armor.HEAVY}
_HAMPERS_STEALTH = 2


def gear_of(root: Node, edits: Edits) -> tuple[tuple[Gear, ...], list[str]]:
    return as_gear(_things(root, edits))


def coins_of(root: Node) -> Coins:
    """With what is in their pouches and chests."""
    return possessions.coins_in([root["currencies"], *(e["currency"] for e in root["inventory"])])


def _things(root: Node, edits: Edits) -> Iterator[Thing]:
    items = list(root["inventory"])
    weightless = possessions.inside(
        (each["id"].text for each in items if each["definition.weightMultiplier"].value == 0),
        {each["id"].text: each["containerEntityId"].text for each in items},
    )
    for item in items:
        yield _thing(item, edits).but(weightless=item["containerEntityId"].text in weightless)
    listed = {each["definition.name"].text for each in items if each["definition.isCustomItem"]}
    for item in root["customItems"]:
        if (name := item["name"].text) not in listed:
            price = round(item["cost"].number * COINS["gp"])
            yield Thing(name, item["quantity"].whole or 1, item["weight"].number, price)


def _thing(item: Node, edits: Edits) -> Thing:
    number, definition = item["id"].whole, item["definition"]
    bundle = max(1, definition["bundleSize"].whole)
    gold = edits.number(Edited.COST, number, definition["cost"].number / bundle)
    armor = _ARMOR.get(definition["armorTypeId"].whole)
    is_noisy = definition["stealthCheck"].whole == _HAMPERS_STEALTH
    return Thing(
        (edits.get(Edited.NAME, number) or definition["name"]).text,
        quantity=item["quantity"].whole,
        weight=edits.number(Edited.WEIGHT, number, definition["weight"].number / bundle),
        price=round(gold * COINS["gp"]),
        equipped=bool(item["equipped"]),
        does={"armor": armor, "noisy": is_noisy} if armor else {},
        kind=definition["name"].text,
    )
