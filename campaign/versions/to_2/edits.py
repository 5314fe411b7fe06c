"""Version 1 stored an edit as the name of a function, with a list of its arguments."""

from typing import Any

_INPUTS = {
    "acquire": "goods count holders payment",
    "add_effect": "members effect",
    "adjust_exhaustion": "member adjustment",
    "adjust_hit_dice": "member adjustment",
    "adjust_hit_points": "member adjustment",
    "adjust_purse": "owner adjustment",
    "adjust_supply": "supply adjustment",
    "correct": "correction",
    "count_gear": "line adjustment",
    "douse": "member",
    "end_effect": "member name",
    "fill_containers": "",
    "find": "location",
    "forget": "",
    "go_without": "",
    "hand_over": "line quantity taker",
    "hand_over_all": "giver taker",
    "hide": "hexes",
    "hold": "member lines",
    "join": "character",
    "kill": "member",
    "kindle": "member use",
    "move": "member places",
    "name_threat": "threat",
    "note_lead": "lead",
    "place": "members spot chamber",
    "place_party": "hex",
    "raise_dead": "member hp exhaustion",
    "recover": "line taker",
    "remove_gear": "line",
    "restock": "payment",
    "reveal": "hexes",
    "revise": "member changes",
    "revise_gear": "line changes",
    "revise_lead": "lead changes",
    "revise_project": "project changes",
    "rig_rope": "passage",
    "set_presence": "member presence",
    "settle_strays": "fate",
    "share_coins": "giver takers copper",
    "start_project": "project",
    "stock_up": "",
    "stow": "line stowage",
    "take_in": "arrivals terms",
    "take_rope_up": "passage",
    "turn_back": "passage orders",
    "wear_armor": "member cave orders",
}


def with_named_inputs(entry: dict[str, Any]) -> dict[str, Any]:
    inputs = dict(entry["inputs"])
    tag, arguments = inputs["edit"], inputs.pop("with", [])
    if tag == "best_for_everyone":
        return {"edit": "unrepeatable"}
    if tag == "set_route":
        return {"edit": tag, "stops": arguments, "leg": {"to_destination": _had_a_route(entry)}}
    if tag == "place" and len(arguments) == 1:
        tag = "place_party"
    return inputs | dict(zip(_INPUTS[tag].split(), arguments, strict=True)) | {"edit": tag}


def _had_a_route(entry: dict[str, Any]) -> bool:
    (change,) = entry["changes"]
    return bool(change["before"]["position"]["stops"])
