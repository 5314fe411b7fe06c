"""How far the day has come."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from campaign.journal import kept
from campaign.journal.in_play import OrdersInPlay
from campaign.today.readers.encounters import read_interruption
from campaign.today.words import plan
from campaign.web.game import Game
from campaign.words.seating import seating
from rules.caving.sites import current_site
from rules.core.units import listed
from rules.day import planning
from rules.state.choices import DayKind
from rules.state.rides import By


class Fold(StrEnum):
    """A part of the plan that is drawn only while it is open."""

    LEG = "another-leg"
    SEATS = "seats"
    CAMP = "camp"
    NIGHT = "night"


def folds_after_a_step(game: Game) -> set[Fold]:
    """An encounter at night leaves its strain to be entered."""
    interruption = read_interruption(game)
    return {Fold.NIGHT} if interruption and interruption.can_break_the_rest else set()


@dataclass(frozen=True)
class Stage:
    game: Game
    folds: set[Fold]

    @property
    def travels(self) -> bool:
        return self.game.plan.kind is DayKind.TRAVEL

    @property
    def is_at_a_site(self) -> bool:
        return self.game.plan.kind is DayKind.SITE or bool(current_site(self.game.party))

    @property
    def _will_travel(self) -> bool:
        return planning.will_travel(self.game.party, self.game.plan_ahead)

    @cached_property
    def has_stopped(self) -> bool:
        """Whether the rest of the day has no travel, unless the GM asks for another leg."""
        today = self.game.party.today
        has_begun = today.legs or today.camped or today.staying_apart or today.has_eaten
        return bool(has_begun) and not self._will_travel

    @property
    def waits(self) -> bool:
        today = self.game.party.today
        return bool(today.encounter or today.stopped_at or self.game.campaign.waiting)

    @property
    def plans_another_leg(self) -> bool:
        today = self.game.party.today
        can_set_out = self.travels and not (today.has_eaten or today.encounter)
        return Fold.LEG in self.folds and self.has_stopped and can_set_out

    @property
    def considers_a_leg(self) -> bool:
        return self.plans_another_leg or self._will_travel

    @property
    def leg_step(self) -> str:
        """The step that travels and does no more, if there is any travel ahead."""
        if self.considers_a_leg:
            return "travel"
        has_an_hour = planning.has_an_hour_to_finish(self.game.party, self.game.plan)
        return "rest_of_hour" if has_an_hour else ""

    @property
    def is_rest_due(self) -> bool:
        game = self.game
        return planning.is_rest_due(game.party, game.plan, game.ruleset, game.atlas)

    @property
    def so_far(self) -> str:
        return plan.so_far(self.game.party.today)

    @property
    def seats(self) -> str:
        """Empty unless a leg lies ahead on which anyone could ride."""
        game = self.game
        if not (game.can_take_seats and self.travels) or game.party.today.has_eaten:
            return ""
        stage = game.setting_out
        is_chosen = stage.by is By.MOUNT or (stage.seats and stage.by is not By.FOOT)
        return seating(game.party, stage) if stage.ride or is_chosen else ""

    @property
    def camp(self) -> str:
        return plan.camp(self.game.party, self.game.plan)

    @property
    def answered(self) -> str:
        return listed(e.name for e in self.game.party.active if e.number in self.game.answered)

    @property
    def too_late(self) -> str:
        """The orders that the plan shows, but that the rest of today will not follow."""
        game = self.game
        in_play = kept.with_orders_in_play(game.campaign, game.party, game.plan)
        return "" if in_play == game.plan else plan.changed_orders(game.party, in_play, game.plan)

    @property
    def changed_since_asked(self) -> str:
        """What the plan has now, and a step that waits for dice was not ordered with."""
        now, asked = self.game.plan, OrdersInPlay(self.game.campaign).waited_for
        if asked is None:
            return ""
        if asked.with_orders_of(now) != now:
            return "the plan"
        return plan.changed_orders(self.game.party, asked, now)
