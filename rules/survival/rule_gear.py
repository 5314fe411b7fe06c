"""The gear that a campaign's custom rules look for, and how much of it a party is short."""

from collections import Counter
from collections.abc import Iterator

from rules.core.tags import Tags
from rules.core.units import divided_up
from rules.core.value import Value
from rules.party.catalog import STANDARD, WARM_CLOTHING
from rules.party.inventory import Goods
from rules.party.shelves import Catalog
from rules.party.tagged import answers_to, covers_of, tagged, tags_of
from rules.state.character import Character
from rules.state.custom_rules import Basis, ChangeStores, CustomRule, When, Whom
from rules.state.party import Party
from rules.state.ruleset import TRAVEL_HOURS, Ruleset
from rules.state.weather import Sky
from rules.survival.melting import least_yield

_MEMBERS_TO_A_CATCHER = 2


class Purchase(Value, frozen=True):
    """Each of the `holders` gets `count`. None is the stores."""

    goods: Goods
    count: int
    holders: tuple[int | None, ...] = (None,)


def gear_for_rules(
    party: Party, ruleset: Ruleset, days: int, pints: int, catalog: Catalog = STANDARD
) -> list[Purchase]:
    """What would keep every rule that is on at bay for so many days, wherever they are spent.

    `pints` is the water that those days take, which is none where it is not counted.
    """
    rules = [rule for rule in ruleset.custom_rules if rule.is_on]
    if not ruleset.tracks_supplies:
        rules = [rule for rule in rules if not _is_about_water(rule)]
    wearers: dict[Goods, dict[int | None, None]] = {}
    kept, used_up = Counter[Tags](), Counter[Tags]()
    for rule in rules:
        members = rule.may_touch(party.active)
        for member in members:
            goods = _goods_for(rule.unless.has, catalog, member)
            if goods and tags_of(party, member).isdisjoint(rule.unless.has):
                wearers.setdefault(goods, {})[member.number] = None
        people = [each for each in members if not each.is_animal] or members
        kept |= {rule.unless.covered_by: len(people)}
        used_up[rule.unless.uses_up] += _uses(rule, members, days)
        for source in _water_sources(rule) if pints else ():
            if source.basis is Basis.EACH_UNIT:
                kept |= {(source.tag,): divided_up(len(party.active), _MEMBERS_TO_A_CATCHER)}
            else:
                used_up |= {(source.tag,): divided_up(pints, least_yield(source))}
    worn = [Purchase(goods, 1, tuple(holders)) for goods, holders in wearers.items()]
    return [
        *worn,
        *_short_of(party, kept, catalog, covering=True),
        *_short_of(party, used_up, catalog),
    ]


def never_had(party: Party, ruleset: Ruleset, catalog: Catalog = STANDARD) -> list[Goods]:
    """Of that gear, what the party has no line for, not even an empty one."""
    if not ruleset.custom_rules:
        return []
    had = set[str]().union(*map(answers_to, party.gear))
    pints = 1 if ruleset.counts_water_in(party.today.terrain) else 0
    wanted = (each.goods for each in gear_for_rules(party, ruleset, 1, pints, catalog))
    return [each for each in dict.fromkeys(wanted) if had.isdisjoint(answers_to(each.contents[0]))]


def skies_that_give_water(ruleset: Ruleset) -> set[Sky]:
    sources = (rule for rule in ruleset.custom_rules if rule.is_on and any(_water_sources(rule)))
    return {sky for rule in sources for sky in rule.only_if.skies}


def _goods_for(tags: Tags, catalog: Catalog, wearer: Character | None = None) -> Goods | None:
    """The catalog's usual thing for the first of the tags that it has one for, or is named by."""
    if wearer and wearer.is_animal and WARM_CLOTHING in tags:
        return catalog.animal_blanket
    offers = (catalog.usual_for_tag.get(tag) or catalog.named(tag) for tag in tags)
    return next((each for each in offers if each and len(each.contents) == 1), None)


def _uses(rule: CustomRule, members: list[Character], days: int) -> int:
    """How many units the rule would use up, if it came as often as it can in days of travel."""
    users = sum(set(each.tags).isdisjoint(rule.unless.has) for each in members)
    if rule.whom in (Whom.PARTY, Whom.ROLE, Whom.ONE_AT_RANDOM):
        users = min(users, 1)
    if rule.when.is_daily:
        return users * divided_up(days, rule.every)
    if rule.when.is_in_travel:
        return users * days * (TRAVEL_HOURS if rule.when is When.HOUR else 1)
    return users


def _is_about_water(rule: CustomRule) -> bool:
    only_if = rule.only_if
    return bool(only_if.lack or only_if.drank_found_water or any(_water_sources(rule)))


def _water_sources(rule: CustomRule) -> Iterator[ChangeStores]:
    gains = (e for e in rule.results if isinstance(e, ChangeStores) and e.gives_water)
    return (each for each in gains if each.basis in (Basis.EACH_UNIT, Basis.AT_THE_COST_OF_ONE))


def _short_of(
    party: Party, wanted: Counter[Tags], catalog: Catalog, *, covering: bool = False
) -> Iterator[Purchase]:
    """What is `covering` is wanted for so many members, and anything else in so many units."""
    for tags, count in wanted.items():
        if goods := _goods_for(tags, catalog):
            lines = tagged(party.gear_at_hand, tags)
            short = count - sum(e.quantity * (covers_of(e) if covering else 1) for e in lines)
            if short > 0:
                each_serves = goods.contents[0].covers if covering else 1
                yield Purchase(goods, divided_up(short, each_serves))
