from rules.state.character import Character
from rules.systems.fifth import (
    checks,
    foraging,
    marching,
    movement,
    navigation,
    privation,
    rest,
    surprise,
)
from rules.systems.system import Feature, GameSystem

FIFTH = GameSystem(
    name="5e",
    features=frozenset(
        {
            Feature.SKILLS,
            Feature.DCS,
            Feature.ADVANTAGE,
            Feature.TRAITS,
            Feature.HIT_DICE,
            Feature.EXHAUSTION,
            Feature.LONG_RESTS,
            Feature.PACES,
            Feature.ROLES,
            Feature.SPELLS,
        }
    ),
    least_level=1,
    blank_sheet=Character(0, ""),
    checks=checks,
    movement=movement,
    marching=marching,
    navigation=navigation,
    foraging=foraging,
    surprise=surprise,
    privation=privation,
    rest=rest,
)
