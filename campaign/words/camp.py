from campaign.words.checks import between, plus
from campaign.words.lines import Line, RollExplanation, Told, Tone, describe, doing, sentence
from rules.core.units import HOUR, counted, duration
from rules.day.camp import is_open
from rules.state.events import camp
from rules.state.party import Party, Project
from rules.state.plan import Activity, Pursuit

_PURSUITS = {
    Pursuit.MAKE_CAMP: "making camp",
    Pursuit.COOK: "cooking",
    Pursuit.MEND_GEAR: "mending gear",
    Pursuit.FORAGE: "foraging",
    Pursuit.HUNT: "hunting",
    Pursuit.USE_A_KIT: "using a kit",
    Pursuit.EXPLORE: "exploring",
    Pursuit.CRAFT: "working on",
    Pursuit.RESEARCH: "researching",
    Pursuit.SEARCH: "searching the hex",
}


def activity_label(party: Party, activity: Activity | None) -> str:
    if activity is None or not is_open(party, activity):
        return "Nothing"
    if activity.subject is None:
        other = activity.note or "Something else"
        return other if activity.pursuit is Pursuit.OTHER else activity.pursuit.label
    find = party.lead if activity.pursuit is Pursuit.EXPLORE else party.project
    return f"{activity.pursuit.label}: {find(activity.subject).name}"


def progress(project: Project) -> str:
    done = duration(project.minutes) if project.minutes else "no time"
    if project.minutes and project.target and not (project.minutes % HOUR or project.target % HOUR):
        done = f"{project.minutes // HOUR:,}"
    return f"{done} of {duration(project.target)}" if project.target else f"{done} so far"


@describe.register
def _(event: camp.Worked) -> Told:
    spending = f"{doing(event.who, 'spends', 'spend')} {duration(event.minutes)}"
    work = " ".join(filter(None, (spending, _PURSUITS.get(event.pursuit), event.subject)))
    yield Line(sentence(f"{work}: {event.note}" if event.note else work))


@describe.register
def _(event: camp.ProjectAdvanced) -> Told:
    if event.project.finished:
        yield Line(sentence(f"Finished: {event.project.name}"), Tone.GOOD)
    else:
        yield Line(sentence(f"{event.project.name}: {progress(event.project)}"))


@describe.register
def _(event: camp.Overworked) -> Told:
    yield Line(f"{event.who.name} is {duration(event.minutes)} over their camp time.", Tone.BAD)


@describe.register
def _(event: camp.ShortRested) -> Told:
    yield Line("The party takes a short rest.")
    for healing in event.healings:
        spent = counted(len(healing.faces), "hit die", "hit dice")
        healed = counted(healing.healed, "hit point")
        yield Line(f"{healing.who.name} spends {spent} and regains {healed}.", Tone.GOOD)
        each = f", each{plus(healing.modifier)}" if healing.modifier else ""
        faces = between(healing.faces, ", ")
        yield RollExplanation.of(f"{healing.who.name}’s hit dice: ", *faces, f"{each}.")


@describe.register
def _(event: camp.ProjectSet) -> Told:
    if event.new:
        yield Line(sentence(f"A project begins: {event.project.name}"))
    else:
        yield Line(sentence(f"A project is edited: {event.project.name}"), Tone.BOOKKEEPING)


@describe.register
def _(event: camp.LeadSet) -> Told:
    lead = event.lead
    if event.new:
        note = f" {sentence(lead.note)}" if lead.note else ""
        yield Line(sentence(f"The party finds a {lead.kind}: {lead.name}") + note, Tone.GOOD)
    else:
        change = "closed" if lead.closed else "edited"
        yield Line(sentence(f"A {lead.kind} is {change}: {lead.name}"), Tone.BOOKKEEPING)
