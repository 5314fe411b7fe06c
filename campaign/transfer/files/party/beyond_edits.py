"""What a player has typed over their sheet on D&D Beyond."""

from enum import IntEnum

from campaign.transfer.files.party.documents import Node


class Edited(IntEnum):
    """The `typeId` of an entry in `characterValues`."""

    PASSIVE_PERCEPTION = 5
    NAME = 8
    COST = 19
    WEIGHT = 22
    SKILL_TOTAL = 23
    SKILL_BONUS = 24
    SKILL_MAGIC_BONUS = 25
    SKILL_TRAINING = 26
    SKILL_ABILITY = 27
    TOOL_TRAINING = 34
    SAVE_TOTAL = 38
    SAVE_BONUS = 39
    SAVE_MAGIC_BONUS = 40
    SAVE_TRAINING = 41


class Edits:
    def __init__(self, root: Node) -> None:
        self._values = {
            (each["typeId"].whole, each["valueId"].whole): each["value"]
            for each in root["characterValues"]
            if each["value"].text
        }

    def get(self, edited: Edited, subject: int = 0) -> Node:
        """`subject` is the id of the skill, ability, tool or item."""
        return self._values.get((edited, subject), Node())

    def number(self, edited: Edited, subject: int, usual: float) -> float:
        typed = self.get(edited, subject)
        return usual if typed.value is None else typed.number
