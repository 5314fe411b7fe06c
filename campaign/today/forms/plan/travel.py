"""The plan's sentence, and the roles."""

from functools import cached_property

from campaign.parsing import amounts
from campaign.today.forms.plan.section import Section
from campaign.web.fields import AmountField, choice
from campaign.web.grounds import ground_choices
from campaign.world.readers.center import read_destinations
from rules.core.abilities import SURVIVAL
from rules.core.units import signed
from rules.day import planning
from rules.party.exhaustion import can_walk
from rules.party.roles import IDLE_AFLOAT
from rules.state.character import Character
from rules.state.choices import DayKind, Direction, Pace, Role
from rules.state.conveyances import ConveyanceKind
from rules.state.plan import Plan
from rules.state.ruleset import HOURS_A_DAY
from rules.systems.fifth.checks import passive_perception
from rules.systems.system import Feature
from rules.travel.means import on_this_ground
from rules.travel.routes import has_river_craft

CARRIED = "carried"
DESTINATION = "destination"
HOURS = amounts.count_of("h,hr,hour", "8")
_KINDS = {
    DayKind.CAMP: "Stay in camp",
    DayKind.SITE: "Stay at a site",
    DayKind.TOWN: "Stay in town",
}
_ON_FOOT = "on foot"
# Whether each goes by road, and by river.
_WAYS = {
    _ON_FOOT: (False, False),
    "by road": (True, False),
    "by river": (False, True),
    "by river or road": (True, True),
}
# About as far as a day can take the party, in hexes.
_IN_REACH = 5


class LegSection(Section):
    kind = choice(DayKind, labels=_KINDS, label="What the party does")
    pace = choice(Pace, labels={pace: f"{pace} pace" for pace in Pace})
    hours = AmountField(HOURS, label="Hours", least=1, most=HOURS_A_DAY)

    def prepare(self) -> None:
        plan = self.game.plan
        leg = planning.next_leg(self.party, plan)
        terrains = [(key, name.lower()) for key, name in ground_choices(self.game, leg.terrain)]
        self.add_select("terrain", "Terrain", terrains, leg.terrain)
        self._ask_direction()
        self._ask_way()
        self.initial = {
            "kind": plan.kind,
            "pace": leg.pace,
            "hours": self.game.setting_out.hours,
        }

    def _ask_direction(self) -> None:
        game, leg, goal = self.game, self.game.plan.leg, self.party.goal
        named = dict(read_destinations(game))
        self._places = {str(hex): f"to {name}" for hex, name in named.items() if hex != goal}
        is_bound = leg.to_destination and game.nearby is not None
        ways = [*((each.value, each.value) for each in Direction), *self._places.items()]
        if goal and game.atlas:
            ways.insert(0, (DESTINATION, f"to {named.get(goal, f'hex {goal}')}"))
        elif is_bound:
            ways.insert(0, (DESTINATION, "where next?"))
        self.add_select("direction", "Direction", ways, DESTINATION if is_bound else leg.direction)

    def _ask_way(self) -> None:
        leg = self.game.plan.leg
        floats = leg.river or has_river_craft(self.party)
        labels = {_ON_FOOT: "straight on"} if self.game.conveyances else {}
        if labels and not self.game.setting_out.is_off_the_ground:
            labels = {_ON_FOOT: "cross-country"}
        if labels and leg.river:
            is_afloat = self.game.setting_out.river
            labels["by river"] = "on the river" if is_afloat else "and by river where it can"
        offered = [(n, labels.get(n, n)) for n, (_, river) in _WAYS.items() if floats or not river]
        chosen = next(name for name, way in _WAYS.items() if way == (leg.road, leg.river))
        self.add_select("way", "Way", offered, chosen)

    @property
    def has_pace(self) -> bool:
        return self._is_on_land and self.game.system.has(Feature.PACES)

    @property
    def _is_on_land(self) -> bool:
        return not (self.game.setting_out.ride and self.game.setting_out.is_off_the_ground)

    @property
    def preposition(self) -> str:
        """The word before the terrain."""
        leg, stage = self.game.plan.leg, self.game.setting_out
        if self._is_on_land or (leg.river and stage.river):
            return "through"
        if not stage.river:
            return "over"
        return "on the" if self.ruleset.terrain(stage.terrain).water else "along the"

    @property
    def has_ways(self) -> bool:
        """In the air, or on a ship that can go up no river, there is no road to choose."""
        leg = self.game.plan.leg
        is_flying = self.game.setting_out.conveyed.kind is ConveyanceKind.FLYING
        has_rivers = not is_flying and has_river_craft(self.party)
        return self._is_on_land or leg.road or leg.river or has_rivers

    @cached_property
    def is_on_painted_ground(self) -> bool:
        atlas, position = self.game.atlas, self.party.true_position
        return bool(self.game.nearby and atlas and position and atlas.terrain_at(position.hex))

    @property
    def is_near_unpainted_ground(self) -> bool:
        atlas, position = self.game.atlas, self.party.true_position
        if not (self.is_on_painted_ground and atlas and position and position.hex in atlas.grid):
            return False
        around = atlas.grid.around(position.hex, _IN_REACH, _IN_REACH)
        return not all(map(atlas.terrain_at, around))

    @property
    def new_destination(self) -> str:
        """A hex's number. Finding the way there is an edit of its own."""
        chosen = self.cleaned_data["direction"]
        return str(chosen) if chosen in self._places else ""

    def revised(self, plan: Plan) -> Plan:
        data = self.cleaned_data
        road, river = _WAYS[data["way"]]
        leg = plan.leg.but(road=road, river=river, **{n: data[n] for n in ("terrain", "pace")})
        if {"terrain", "way"} & set(self.changed_names):
            leg = on_this_ground(self.party, leg, self.ruleset)
        if data["direction"] == DESTINATION:
            leg = leg.but(to_destination=True)
        elif not self.new_destination:
            leg = leg.but(to_destination=False, direction=Direction(data["direction"]))
        plan = plan.but(kind=data["kind"], leg=leg)
        is_typed = "hours" in self.changed_names and data["hours"] != self.initial["hours"]
        return self._lasting(plan, data["hours"]) if is_typed else plan

    def _lasting(self, plan: Plan, hours: int) -> Plan:
        """A later leg's hours do not become tomorrow's, nor those aboard a day's on land."""
        if self.party.today.legs:
            return plan.but(further_hours=hours)
        if self.game.setting_out.is_restful:
            return plan.but(leg=plan.leg.but(hours_aboard=hours))
        return plan.but(leg=plan.leg.but(hours=hours))


class RolesSection(Section):
    """In a game without roles, it asks only about those who may have to be carried."""

    def prepare(self) -> None:
        leg, has_roles = self.game.plan.leg, self.game.system.has(Feature.ROLES)
        for each in self.party.active:
            if not has_roles and can_walk(each, self.ruleset) and each.number not in leg.carried:
                continue
            takes_a_role = has_roles and not each.is_animal
            roles = self._roles_for(each) if takes_a_role else [("", self._work_of(each))]
            held = CARRIED if each.number in leg.carried else leg.roles.get(each.number, "")
            label = f"{each.name}’s role" if has_roles else f"How {each.name} travels"
            self.add_select(f"role_{each.number}", label, [*roles, (CARRIED, "Carried")], held)

    def _work_of(self, animal: Character) -> str:
        stage = self.game.setting_out
        if stage.ride is None:
            return "Walks"
        if animal.number in stage.ride.riders:
            return "Aboard"
        if animal.number in dict(stage.ride.teams):
            return "Pulls"
        is_ridden = any(mount == animal.number for _, mount in stage.ride.seats)
        return "Ridden" if is_ridden else "Flies" if stage.is_off_the_ground else "Walks"

    def _roles_for(self, character: Character) -> list[tuple[str, str]]:
        """Each with the figure that matters for it."""
        passive = passive_perception(self.party, character, self.ruleset)
        survival = signed(character.bonus(SURVIVAL))
        figures = {Role.SENTRY: f" {passive}", Role.CARTOGRAPHER: ""}
        if (stage := self.game.setting_out).is_off_the_ground:
            at_sea = stage.ride and (stage.out_of_sight or self.party.position)
            idle = (role for role in IDLE_AFLOAT if not (at_sea and role is Role.NAVIGATOR))
            figures |= dict.fromkeys(idle, f" (a sentry {'afloat' if stage.river else 'aloft'})")
        return [(role.value, role.label + figures.get(role, f" {survival}")) for role in Role]

    def revised(self, plan: Plan) -> Plan:
        chosen, leg = self.by_member("role"), plan.leg
        roles = {number: Role(role) for number, role in chosen.items() if role not in ("", CARRIED)}
        carried = [number for number in leg.carried if number not in chosen]
        carried += [number for number, role in chosen.items() if role == CARRIED]
        return plan.but(leg=leg.but(roles=leg.roles | roles, carried=tuple(sorted(carried))))
