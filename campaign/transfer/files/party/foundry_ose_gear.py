"""What an actor of Foundry's ose system carries. It weighs in coins, and its coins are items."""

import re
from typing import Any

from campaign.transfer.files.party import possessions
from campaign.transfer.files.party.coins import Coins, metal_named
from campaign.transfer.files.party.counts import unbundled
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.foundry_effects import block
from campaign.transfer.files.party.things import Thing, as_gear
from rules.core import limits
from rules.core.units import COINS, POUND
from rules.party.namesakes import recognized
from rules.state.gear import Armor, Gear, Use
from rules.systems.old_school.catalog import CATALOG
from rules.systems.old_school.conveyance_catalog import COINS_A_POUND
from rules.systems.old_school.system import OLD_SCHOOL

_THINGS = ("item", "weapon", "armor", "container")
_ARMORS = {"light": Armor.LIGHT, "heavy": Armor.HEAVY}
# Foundry gives adventuring gear no weights of its own, and counts so many coins for all of it.
_ALLOWANCE = 80
_BUNDLE = re.compile(
    r"(?:([0-9]{1,3}) )?(week)|([0-9]{1,3}) days?\b|[(\[](?:\w+ of )?([0-9]{1,3})[)\]]"
)
_FOOD = re.compile(r"\brations?\b|\bfood\b")
_OIL = re.compile(r"\boil\b(?! of)")


def coins_of(root: Node) -> Coins:
    """Wherever they are kept. A coin is worth its cost, where that is given."""
    coins = Coins()
    for item in root["items"]:
        if metal := _metal(item):
            count, cost = max(0, _quantity(item)), block(item)["cost"].number
            worth = cost * COINS["gp"] if cost > 0 else OLD_SCHOOL.coins[metal]
            coins = coins.plus(Coins(round(count * worth), count))
    return coins


def gear_of(root: Node, *, is_a_beast: bool) -> tuple[tuple[Gear, ...], list[str]]:
    """Torches and rations are counted one by one, so their names lose the size of a bundle."""
    gear, remarks = _as_named(root, is_a_beast=is_a_beast)
    return tuple(each.but(name=unbundled(each.name)[0] or each.name) for each in gear), remarks


def _as_named(root: Node, *, is_a_beast: bool) -> tuple[tuple[Gear, ...], list[str]]:
    """A beast's weapons are its teeth and hooves."""
    kinds = {*_THINGS} - ({"weapon"} if is_a_beast else set())
    items = [each for each in root["items"] if each["type"].text in kinds and not _metal(each)]
    bottomless = (e["_id"].text for e in items if "of holding" in e["name"].text.casefold())
    weightless = possessions.inside(
        bottomless, {each["_id"].text: block(each)["containerId"].text for each in items}
    )
    variant = block(root)["encumbrance.variant"].text
    things = [
        _thing(each, counts_slots=variant == "itembased").but(
            weightless=block(each)["containerId"].text in weightless
        )
        for each in items
    ]
    sundries = {e["name"].text for e in items if _is_a_sundry(e)}
    if root["type"].text != "character" or variant == "complete" or not sundries:
        return as_gear(things)
    gear, remarks = as_gear(
        each.but(weight=0) if each.weight is None and each.name in sundries else each
        for each in things
    )
    return _with_allowance(gear, sundries, remarks)


def _with_allowance(
    gear: tuple[Gear, ...], sundries: set[str], remarks: list[str]
) -> tuple[tuple[Gear, ...], list[str]]:
    """What is left of it goes on their pack, so that their load is the one that Foundry shows."""
    weighed = sum(each.total_weight for each in gear if each.name in sundries)
    if (rest := round(_ALLOWANCE / COINS_A_POUND - weighed, 6)) <= 0:
        return gear, remarks
    lines = list(gear)
    packs = [n for n, each in enumerate(lines) if each.use is Use.PACK and each.quantity == 1]
    if not packs:
        lines.append(Gear(0, "Adventuring gear", usual=1, per_slot=0))
    place = packs[0] if packs else -1
    lines[place] = lines[place].but(weight=round(lines[place].weight + rest, 6))
    remark = (
        f"As in Foundry, adventuring gear weighs {_ALLOWANCE} coins in all. "
        f"What has no weight of its own is counted in with {lines[place].name}."
    )
    return tuple(lines), [*remarks, remark]


def _metal(item: Node) -> str | None:
    return metal_named(item["name"].text) if item["type"].text == "item" else None


def _is_a_sundry(item: Node) -> bool:
    return item["type"].text == "item" and not block(item)["treasure"]


def _quantity(item: Node) -> int:
    """Only plain items are counted down to none. A container's count is usually left at 0."""
    quantity = block(item)["quantity.value"]
    if item["type"].text == "item" and quantity.text:
        return quantity.whole
    return quantity.whole or 1


def _thing(item: Node, *, counts_slots: bool) -> Thing:
    """A bundle, such as "Torches (6)", costs so much for all, but is counted one by one."""
    data, name = block(item), item["name"].text
    kind, bundle, quantity = _kind(item), _bundle_size(name), _quantity(item)
    weight = data["weight"].number / COINS_A_POUND if data["weight"].text else None
    slots = data["itemslots"].number / (bundle if data["itemslots"].number >= 1 else 1)
    is_one_bundle = quantity == 1 and data["quantity.max"].whole <= 1
    if is_one_bundle and bundle > 1:
        quantity, weight = bundle, weight and weight / bundle
    does: dict[str, Any] = {"treasure": bool(data["treasure"])}
    if slots > 0 or counts_slots:
        does["per_slot"] = min(round(1 / slots, 6), limits.QUANTITY) if slots > 0 else 0
    if item["type"].text == "armor":
        does["armor"] = _ARMORS.get(data["type"].text, Armor.NONE)
    if kind == "Rations":
        does["food"] = POUND
    return Thing(
        name,
        quantity,
        weight,
        price=round(data["cost"].number * COINS["gp"] / bundle),
        equipped=bool(data["equipped"]),
        does=does,
        kind=kind,
        catalog=CATALOG,
    )


def _kind(item: Node) -> str:
    """The catalog's name for a supply that is known by a tag, or by a word in its name."""
    if not _is_a_sundry(item):
        return ""
    name = item["name"].text.casefold()
    tags = {(each["value"] or each).text.casefold() for each in block(item)["tags"]}
    if tags & {"ration", "rations"} or (_FOOD.search(name) and recognized(name)):
        return "Rations"
    return "Oil (flask)" if _OIL.search(name) and ("light" in tags or "flask" in name) else ""


def _bundle_size(name: str) -> int:
    match = _BUNDLE.search(name.casefold())
    if match is None:
        return 1
    return max(1, 7 * int(match[1] or 1) if match[2] else int(match[3] or match[4]))
