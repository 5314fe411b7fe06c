"""What players may know of a campaign's own rules."""

from rules.state.custom_rules import AnyResult, CustomRule, EndEffects, StartEffect, StopTheDay
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def known_party(party: Party) -> Party:
    """Without what has been caught in secret, or why any day has stopped."""
    unaware = (
        member.but(coming=tuple(each for each in member.coming if not each.secret))
        for member in party.characters
        if member.coming
    )
    party = party.with_characters(*unaware).but(stops_made=())
    return party.with_today(halt=None, stopped_at=None, spare_feet=0, hexes_this_hour=0)


def known_ruleset(party: Party, ruleset: Ruleset) -> Ruleset:
    """A rule about a secret rule's effect would give that away, until somebody has it."""
    if not ruleset.custom_rules:
        return ruleset
    in_the_open = [rule for rule in ruleset.custom_rules if rule.is_on and not rule.secret]
    unheard_of = _started_by([rule for rule in ruleset.custom_rules if rule.secret])
    unheard_of -= _started_by(in_the_open)
    unheard_of -= {each.name.casefold() for member in party.characters for each in member.effects}
    known = (_without(rule, unheard_of) for rule in in_the_open)
    return ruleset.but(custom_rules=tuple(filter(None, known)))


def _started_by(rules: list[CustomRule]) -> set[str]:
    results = (result for rule in rules for result in rule.results)
    return {each.effect.name.casefold() for each in results if isinstance(each, StartEffect)}


def _without(rule: CustomRule, unheard_of: set[str]) -> CustomRule | None:
    def heard_of(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if name.casefold() not in unheard_of)

    def known(results: tuple[AnyResult, ...]) -> tuple[AnyResult, ...]:
        told: list[AnyResult] = []
        for each in results:
            if isinstance(each, StopTheDay):
                told.append(StopTheDay())
            elif not isinstance(each, EndEffects):
                told.append(each)
            elif names := heard_of(each.names):
                told.append(each.but(names=names))
        return tuple(told)

    effects = heard_of(rule.only_if.effects)
    told = rule.but(
        only_if=rule.only_if.but(effects=effects),
        on_failure=known(rule.on_failure),
        on_success=known(rule.on_success),
    )
    is_emptied = (rule.only_if.effects and not effects) or (rule.results and not told.results)
    return None if is_emptied else told
