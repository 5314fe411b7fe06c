"""An encounter, from how it finds the party to how it ends."""

from collections.abc import Sequence

from rules.core.checks import D6, Check
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.errors import Refused
from rules.state.character import Character
from rules.state.encounter import Encounter, Moment, Threat
from rules.state.events.travel import (
    EncounterBegan,
    EncounterChoice,
    EncounterEnded,
    EncounterRolledAgain,
    EncounterSettled,
    EncounterShown,
    EndingNoted,
    ThreatNamed,
)
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.state.sightings import Distance, Unit
from rules.systems.games import system_of

ALREADY_SHOWN = "Players have been shown this encounter. Take that back to roll it again."


def require_no_encounter(party: Party) -> None:
    if party.today.encounter:
        raise Refused("An encounter has stopped the day. Go on, camp there or ignore it first.")


def waiting_encounter(party: Party) -> Encounter:
    if party.today.encounter is None:
        raise Refused("No encounter is waiting.")
    return party.today.encounter


def begin(
    party: Party, met: Encounter, ruleset: Ruleset, scope: DiceScope, sneaking: Sequence[Check] = ()
) -> Outcome:
    """`met` says when it comes and who is looking out. This rolls the rest, but for what it is."""
    met = _with_dice(party, met, sneaking, ruleset, scope)
    return Outcome(party.with_today(encounter=met), (EncounterBegan(met),))


def begin_among(
    party: Party, met: Encounter, awake: Sequence[Character], ruleset: Ruleset, scope: DiceScope
) -> Outcome:
    """One that comes when the party is not on the march."""
    sentry = system_of(ruleset).surprise.sentry_among(party, awake, met.moment, ruleset)
    return begin(party, met.but(sentry=sentry), ruleset, scope)


def begin_at_site(
    party: Party,
    site: int,
    turn: int,
    present: Sequence[Character],
    ruleset: Ruleset,
    dice: Dice,
    noise: int = 0,
) -> Outcome:
    """`site` is its cave's number, or 0 for a site that is no cave."""
    met = Encounter(Moment.SITE, turn, site=site, noise=noise)
    awake = [each for each in present if each.hp and not each.is_animal]
    return begin_among(party, met, awake, ruleset, DiceScope(dice, party.day, met.dice_place))


def roll_again(party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
    """Another in its place, at the same time and with the same lookout."""
    old = waiting_encounter(party)
    if old.shown:
        raise Refused(ALREADY_SHOWN)
    met = old.against(Threat()).but(
        rolled="", is_happening=False, ending="", rerolls=old.rerolls + 1
    )
    scope = DiceScope(dice, party.day, met.dice_place)
    met = _with_dice(party, met, [roll.check for roll in met.sneaks], ruleset, scope)
    return Outcome(party.with_today(encounter=met), (EncounterRolledAgain(), ThreatNamed(met)))


def name_threat(party: Party, threat: Threat, *, is_happening: bool | None = None) -> Outcome:
    encounter = waiting_encounter(party).against(threat)
    if is_happening is not None:
        encounter = encounter.but(is_happening=is_happening)
    return Outcome(party.with_today(encounter=encounter), (ThreatNamed(encounter),))


def show(party: Party, moment: Moment, hour: int) -> Outcome:
    """Tell the players of the encounter, noticed or not. A changed die may have brought another."""
    encounter = waiting_encounter(party)
    if (encounter.moment, encounter.hour) != (moment, hour):
        raise Refused("The encounter now comes at another time, and players do not know of it.")
    return Outcome(party.with_today(encounter=encounter.but(shown=True)), (EncounterShown(),))


def note_ending(party: Party, ending: str) -> Outcome:
    """It joins the story when the encounter is settled."""
    encounter = waiting_encounter(party).but(ending=ending)
    return Outcome(party.with_today(encounter=encounter), (EndingNoted(ending),))


def settle(party: Party, choice: EncounterChoice) -> Outcome:
    met = waiting_encounter(party)
    outcome = Outcome(party.with_today(encounter=None))
    if met.ending and (met.shown or choice is not EncounterChoice.IGNORE):
        outcome = outcome.noting(EncounterEnded(met.ending, met.shown or met.is_plain_to_see))
    return outcome.noting(EncounterSettled(met.moment, choice))


def _with_dice(
    party: Party, met: Encounter, sneaking: Sequence[Check], ruleset: Ruleset, scope: DiceScope
) -> Encounter:
    surprise = system_of(ruleset).surprise
    met = surprise.roll(met, sneaking, ruleset, scope)
    if met.moment is Moment.SITE:
        distance = Distance(ruleset.site_distance, Unit.FEET)
    else:
        distance = surprise.distance(met, ruleset.terrain(party.today.terrain), ruleset)
    how_far, mood = scope.throw(
        [
            scope.take(Purpose.DISTANCE, distance.dice.sides, count=distance.dice.count),
            scope.take(Purpose.REACTION, D6, count=2 if ruleset.rolls_reactions else 0),
        ]
    )
    return met.but(distance=distance.but(faces=how_far), reaction_faces=mood)
