"""A GM at the editor, who has only the controls that the server draws."""

from tests.table import text, values


class Editor:
    def __init__(self, table, number=0, route="custom_rule"):
        self.table, self.address = table, table.url(route, number)
        self.shown = table.client.get(self.address)
        self.own = {n: e for n, e in values(self.shown).items() if "-" not in n}
        self.drafted = values(self.shown, "#draft")
        for name in ("failure", "success"):
            self.own.pop(name, None)

    def choose(self, **typed):
        """`when_date` is the control `when-date`, and `failure_0_dice` is `failure-0-dice`."""
        for name, value in typed.items():
            dashes = 2 if name.startswith(("failure", "success")) else 1
            name = name.replace("_", "-", dashes)
            assert name in self.drafted, f"no control {name}"
            self._redraw({name: value})
        return self

    def add(self, line, part):
        name = line if line in ("failure", "success") else f"{line}-parts"
        return self._redraw({name: [*self.drafted.get(name, []), part]})

    def remove(self, name, part):
        return self._redraw({name: [each for each in self.drafted[name] if each != part]})

    def _redraw(self, changes):
        self.shown = self.table.post("draft_rule", **self.own | self.drafted | changes)
        self.drafted = values(self.shown, "#draft")
        return self

    @property
    def preview(self):
        return text(self.shown, "#rule-preview")

    def save(self, **own):
        self.shown = self.table.send(self.address, **self.own | self.drafted | own)
        if self.shown.status_code == 422:
            self.own["drawn"] = values(self.shown)["drawn"]
        return self.shown


def rules_of(table):
    return table.game.ruleset.custom_rules


def give(table, *rules):
    campaign = table.game.campaign
    campaign.ruleset = campaign.ruleset.but(custom_rules=rules)
    campaign.save()
