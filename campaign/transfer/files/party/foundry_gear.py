"""What a Foundry actor carries."""

from collections.abc import Iterator

from campaign.transfer.files.party import possessions
from campaign.transfer.files.party.coins import Coins
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.foundry_effects import block
from campaign.transfer.files.party.things import Thing, as_gear
from rules.core.units import COINS
from rules.state.gear import Armor, Gear

_THINGS = ("weapon", "equipment", "consumable", "tool", "loot", "backpack", "container")
# The system's own round rates, by which its metric sheets were made from the books' pounds.
_POUNDS = {"kg": 2.5, "Mg": 2500, "tn": 2000}


def gear_of(root: Node) -> tuple[tuple[Gear, ...], list[str]]:
    return as_gear(_things(_items(root)))


def coins_of(root: Node) -> Coins:
    """With what is in their pouches and chests."""
    return possessions.coins_in(block(each)["currency"] for each in (root, *_items(root)))


def _items(root: Node) -> list[Node]:
    return [each for each in root["items"] if each["type"].text in _THINGS]


def _things(items: list[Node]) -> Iterator[Thing]:
    weightless = possessions.inside(
        (each["_id"].text for each in items if "weightlessContents" in block(each)["properties"]),
        {each["_id"].text: block(each)["container"].text for each in items},
    )
    for item in items:
        data, name = block(item), item["name"].text
        category = (data["type.value"] or data["armor.type"] or data["weaponType"]).text
        if category == "natural" or "unarmed strike" in name.casefold():
            continue
        weight, price = (data[f"{each}.value"] or data[each] for each in ("weight", "price"))
        is_armor = item["type"].text == "equipment" and category in tuple(Armor)
        is_noisy = bool(data["stealth"]) or "stealthDisadvantage" in data["properties"]
        # Players see their gear, so what they have not identified keeps its disguise.
        disguise = data["unidentified.name"].text if data["identified"].value is False else ""
        yield Thing(
            disguise or name,
            quantity=data["quantity"].whole if data.has("quantity") else 1,
            weight=weight.number * _POUNDS.get(data["weight.units"].text, 1),
            price=round(price.number * COINS.get(data["price.denomination"].text, COINS["gp"])),
            equipped=bool(data["equipped"]),
            weightless=data["container"].text in weightless,
            does={"armor": Armor(category), "noisy": is_noisy} if is_armor else {},
            kind=data["identifier"].text,
        )
