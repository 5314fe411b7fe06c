"""Members and gear, as the rules' own values. They join a campaign through the journal."""

import factory

from rules.state.character import Character
from rules.state.gear import Gear


class MemberFactory(factory.Factory):
    """Unhurt, and with no number until they join a party."""

    class Meta:
        model = Character

    number = 0
    name = factory.Sequence("Porter {}".format)
    level = 1
    hit_dice = factory.SelfAttribute("level")
    max_hp = 10
    hp = factory.SelfAttribute("max_hp")


class GearFactory(factory.Factory):
    class Meta:
        model = Gear

    number = 0
    name = factory.Sequence("Trinket {}".format)
