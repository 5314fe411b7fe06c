from campaign.words.caving import in_six
from campaign.words.lines import (
    Line,
    RollExplanation,
    TallyLine,
    Told,
    Tone,
    describe,
    doing,
    sentence,
)
from rules.state.events import sites

_TURNS = ("turn", "turns")


@describe.register
def _(event: sites.SiteEntered) -> Told:
    yield Line(sentence(f"The party enters {event.site}"))


@describe.register
def _(event: sites.SiteLeft) -> Told:
    yield Line(sentence(f"The party leaves {event.site}"))


@describe.register
def _(event: sites.TurnPassed) -> Told:
    if event.resting:
        yield TallyLine.of("The party rests for ", 1, _TURNS, ".")
    else:
        yield TallyLine.of("The party explores for ", 1, _TURNS, ".")


@describe.register
def _(event: sites.LightLow) -> Told:
    whose = f"{event.bearer.name}’s" if event.bearer else "A fallen"
    yield Line(sentence(f"{whose} light has one turn left: {event.name}"), Tone.ALERT)


@describe.register
def _(event: sites.GrewWeary) -> Told:
    yield Line(f"{doing(event.who, 'grows', 'grow')} weary, for want of a rest.", Tone.BAD)


@describe.register
def _(event: sites.CaughtBreath) -> Told:
    yield Line(f"{doing(event.who, 'is', 'are')} no longer weary from exploring.", Tone.GOOD)


@describe.register
def _(event: sites.WanderingChecked) -> Told:
    why = "for noise" if event.forced else f"in turn {event.turn}"
    verdict = "something comes" if event.face.value <= event.in_six else "nothing"
    opening = f"Wandering check {why}, at {in_six(event.in_six)}: "
    yield RollExplanation.of(opening, event.face, f", {verdict}.")
