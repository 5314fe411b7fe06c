from typing import Any

from campaign.parsing import amounts
from campaign.today.forms.plan.section import Section
from campaign.web.fields import AmountField, TextField
from campaign.web.form_layout import table
from campaign.words.camp import activity_label
from rules.core.units import HOUR
from rules.day.camp import OPEN_ENDED, is_open
from rules.state.character import Character
from rules.state.party import Party
from rules.state.plan import Activity, Plan, Pursuit
from rules.state.ruleset import HOURS_A_DAY


def activity_code(activity: Activity) -> str:
    return f"{activity.pursuit}:{activity.subject or ''}"


def activity_options(party: Party) -> dict[str, tuple[Activity, str]]:
    plain = [Activity(each) for each in Pursuit if each not in (*OPEN_ENDED, Pursuit.OTHER)]
    leads = [Activity(Pursuit.EXPLORE, each.number) for each in party.leads]
    work = [Activity(each.pursuit, each.number) for each in party.projects]
    open_now = (e for e in (*plain, *leads, *work, Activity(Pursuit.OTHER)) if is_open(party, e))
    return {activity_code(each): (each, activity_label(party, each)) for each in open_now}


class CampSection(Section):
    key = "camp"

    @property
    def people(self) -> list[Character]:
        return [each for each in self.party.active if not each.is_animal]

    def prepare(self) -> None:
        self.options = activity_options(self.party)
        choices = [("", "Nothing"), *((code, label) for code, (_, label) in self.options.items())]
        self.add_for_everyone("activity", "Everyone’s activity", choices)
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

    def layout(self) -> list[Any]:
        prefixes = ("activity", "minutes", "note")
        rows = [(each.name, [f"{p}_{each.number}" for p in prefixes]) for each in self.people]
        return [
            table(
                ["Activity", "Hours", "Note"], [("Everyone", ["all_activity"]), *rows], "grid-camp"
            )
        ]

    def revised(self, plan: Plan) -> Plan:
        activities = dict(plan.activities)
        for number, code in self.by_member("activity").items():
            minutes, note = (self.cleaned_data[f"{p}_{number}"] for p in ("minutes", "note"))
            if code or note:
                activity = self.options[code][0] if code else Activity(Pursuit.OTHER)
                activities[number] = activity.but(minutes=minutes, note=note)
            else:
                activities.pop(number, None)
        return plan.but(activities=activities)
