from typing import Any

from campaign.parsing import amounts
from campaign.today.forms.plan.section import Section
from campaign.today.readers.leads import read_leads_at_hand
from campaign.web.fields import AmountField, TextField
from campaign.web.form_layout import table
from campaign.web.game import Game
from campaign.words.camp import activity_label
from rules.core.units import HOUR
from rules.day.camp import is_open
from rules.state.character import Character
from rules.state.plan import Activity, Plan, Pursuit
from rules.state.ruleset import HOURS_A_DAY
from rules.systems.games import system_of


def activity_code(activity: Activity) -> str:
    return f"{activity.pursuit}:{activity.subject or ''}"


def activity_options(game: Game) -> dict[str, tuple[Activity, str]]:
    party, ruleset = game.party.but(leads=tuple(read_leads_at_hand(game))), game.ruleset
    pursuits = system_of(ruleset).pursuits
    plain = [Activity(e) for e in pursuits if ruleset.hunt_in_six or e is not Pursuit.HUNT]
    leads = [Activity(Pursuit.EXPLORE, each.number) for each in party.leads]
    work = [Activity(each.pursuit, each.number) for each in party.projects]
    open_now = (e for e in (*plain, *leads, *work, Activity(Pursuit.OTHER)) if is_open(party, e))
    return {activity_code(each): (each, activity_label(party, each)) for each in open_now}


class CampSection(Section):
    @property
    def people(self) -> list[Character]:
        return [each for each in self.party.active if not each.is_animal]

    def prepare(self) -> None:
        self.options = activity_options(self.game)
        choices = [("", "Nothing"), *((code, label) for code, (_, label) in self.options.items())]
        for each in self.people:
            planned = self.game.plan.activities.get(each.number)
            activity = planned if planned and activity_code(planned) in self.options else None
            number, name = each.number, each.name
            chosen = activity_code(activity) if activity else ""
            self.add_select(f"activity_{number}", f"{name}’s activity", choices, chosen)
            self.fields[f"minutes_{number}"] = AmountField(
                amounts.MINUTES,
                label=f"{name}’s hours",
                least=1,
                most=HOURS_A_DAY * HOUR,
                required=False,
                initial=activity and activity.minutes,
                placeholder="usual",
            )
            self.fields[f"note_{number}"] = TextField(
                label=f"What {name} does", required=False, initial=activity and activity.note
            )
        self.add_for_everyone("activity", "Everyone’s activity", choices)

    def layout(self) -> list[Any]:
        prefixes = ("activity", "minutes", "note")
        rows = [(each.name, [f"{p}_{each.number}" for p in prefixes]) for each in self.people]
        return [
            table(
                ["Activity", "Hours", "Note"], [("Everyone", ["all_activity"]), *rows], "grid-camp"
            )
        ]

    def revised(self, plan: Plan) -> Plan:
        activities, data = dict(plan.activities), self.cleaned_data
        codes = self.by_member("activity")
        for number in {*codes, *self.by_member("minutes"), *self.by_member("note")}:
            code = codes.get(number, data[f"activity_{number}"])
            minutes, note = data[f"minutes_{number}"], data[f"note_{number}"]
            # A note beside Nothing is an activity of its own, unless Nothing was just chosen.
            if code or (note and number not in codes):
                activity = self.options[code][0] if code else Activity(Pursuit.OTHER)
                activities[number] = activity.but(minutes=minutes, note=note)
            else:
                activities.pop(number, None)
        return plan.but(activities=activities)
