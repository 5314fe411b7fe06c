"""What a line of gear weighs, costs and does."""

from campaign.parsing import amounts
from campaign.web.fields import TextField, choice, optional, tick
from campaign.web.forms import ActionForm
from campaign.web.tags import TagsField
from campaign.web.weights import PerSlotField, WeightField
from rules.core import limits
from rules.core.units import GALLON, POUND
from rules.party.known_tags import known_tags
from rules.state.gear import Armor, Gear, Use
from rules.state.ruleset import LoadRule
from rules.systems.system import Feature


class PropertiesForm(ActionForm):
    newer_fields = ("tags", "covers", "per_slot", "treasure")
    name = TextField()
    price = optional(amounts.MONEY, label="Price of one", most=limits.COPPER, placeholder="0 gp")
    food = optional(
        amounts.FOOD,
        label="Feeds (lb of food)",
        most=limits.BULK * POUND,
        help_text="One person eats 1 a day.",
    )
    keeps = optional(
        amounts.count_of("d,day", "3"),
        label="Keeps for days",
        least=1,
        most=limits.DAYS_SKIPPED,
        placeholder="forever",
        help_text="Counting today.",
    )
    capacity = optional(amounts.WATER, label="Holds (gallons)", most=limits.BULK * GALLON)
    seats = optional(label="Seats, as a boat", most=limits.BULK)
    hands = optional(label="Hands to hold it", most=2, placeholder="1")
    armor = choice(Armor, required=False)
    use = choice(Use, label="Serves for", labels={Use.NONE: "Nothing special"}, required=False)
    noisy = tick("Hampers stealth when worn")
    covers = optional(
        label="One covers",
        least=1,
        most=limits.BULK,
        placeholder="1",
        help_text="A tent shelters 2.",
    )

    per_slot = PerSlotField(
        label="How many go in a slot",
        placeholder="by weight",
        help_text="½ takes two slots, and 0 takes none.",
    )
    treasure = tick("Treasure: it slows whoever carries it")

    def prepare(self) -> None:
        super().prepare()
        self.fields["weight"] = WeightField(
            self.ruleset, "Weight of one", most=limits.WEIGHT, required=False, placeholder="0"
        )
        wanted = {
            "per_slot": self.ruleset.load_rule is LoadRule.SLOTS,
            "treasure": self.ruleset.load_rule is LoadRule.ARMOR,
            "noisy": self.game.system.has(Feature.SKILLS),
        }
        self.fields = {name: each for name, each in self.fields.items() if wanted.get(name, True)}
        self.fields["tags"] = TagsField(
            known=known_tags(self.party, self.ruleset),
            help_text="For custom rules to look for: shelter, fuel.",
        )

    def clean(self) -> None:
        """Its water would go with each unit that is eaten."""
        if self.cleaned_data.get("food") and self.cleaned_data.get("capacity"):
            self.add_error("capacity", "A thing is food or holds water. Make two lines of it.")

    def filled(self, row: Gear) -> Gear:
        data, blank = self.cleaned_data, Gear(0, "")
        names = [n for n in Gear.__struct_fields__ if n in data and n not in ("holder", "quantity")]
        line = row.but(**{n: getattr(blank, n) if data[n] is None else data[n] for n in names})
        return line.but(keeps_until=data["keeps"] and self.party.day + data["keeps"] - 1)
