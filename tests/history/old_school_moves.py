"""The same actions in an old-school campaign, with its own goods, checks and kinds of day."""

from rules.systems.old_school.catalog import CATALOG
from tests.factories import CampaignFactory
from tests.history.moves import Moves

_OF_5E = ("exhaustion", "short_rest")


class OldSchoolMoves(Moves):
    goods = tuple(CATALOG.goods)
    conveyances = ("Mule", "Cart", "Canoe", "Longship")

    @staticmethod
    def campaign(gm):
        return CampaignFactory(gm=gm, stocked=False, old_school=True)

    def travel(self, kind):
        """Dry country brings Thirst, and a long day a day of rest."""
        self.table.revise(terrain=self.pick(["grassland", "forest", "desert"]))
        super().travel(kind)

    def own(self):
        return {name: move for name, move in super().own().items() if name not in _OF_5E}

    def by_route(self):
        return self.own()
