"""From version 1, which release 1.0.0 stored."""

from typing import Any

from campaign.versions.to_2 import roster
from campaign.versions.to_2.changes import as_differences
from campaign.versions.to_2.edits import with_named_inputs
from campaign.versions.to_2.rulesets import as_house_rules

_MAP_PARTS = {
    "grid": "the grid",
    "paint": "the terrain",
    "rivers": "the rivers",
    "roads": "the roads",
    "locations": "the locations",
}


def campaign(campaign: dict[str, Any]) -> dict[str, Any]:
    waiting, saved_map = campaign["waiting"], campaign["map"]
    # A database has the party in columns, which its migrations rename.
    if "party" in campaign:
        campaign = campaign | {"party": roster.in_party(campaign["party"])}
    return campaign | {
        "ruleset": as_house_rules(campaign["ruleset"]),
        "waiting": waiting and {k: v for k, v in waiting.items() if k not in ("token", "position")},
        "map": saved_map
        and saved_map | {"ways_back": _map_changes(saved_map, campaign["entries"])},
    }


def entry(entry: dict[str, Any]) -> dict[str, Any]:
    inputs = entry["inputs"] if entry["is_step"] else with_named_inputs(entry)
    changes = [roster.in_change(each) for each in as_differences(entry["changes"])]
    return entry | {"inputs": roster.in_inputs(inputs), "changes": changes}


def _map_changes(saved_map: dict[str, Any], last_entry: int) -> list[dict[str, Any]]:
    """Nothing says when they were made, so they are taken back before any entry, as they were then.

    Nor does it say where the picture lay under an earlier grid, so there it is not lined up.
    """
    changes, backdrop = [], saved_map["backdrop"]
    for atlas in reversed(saved_map["ways_back"]):
        if backdrop and "grid" in atlas:
            backdrop = backdrop | {"box": None}
        parts = " and ".join(words for name, words in _MAP_PARTS.items() if name in atlas)
        summary = f"a change to {parts or 'the map'}"
        changes.append(
            {"summary": summary, "atlas": atlas, "backdrop": backdrop, "after_entry": last_entry}
        )
    return changes[::-1]
