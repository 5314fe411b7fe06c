from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaign.caves.forms.layout import NewPassageForm
from campaign.caves.forms.orders import ApproachForm
from campaign.caves.readers.cavers import Caver, greatest_risk, read_cavers
from campaign.caves.readers.caves import read_caves, read_gear_in_no_cave, read_stranded
from campaign.caves.readers.crossing import read_scene
from campaign.caves.readers.diagram import read_diagram
from campaign.caves.readers.latest import latest_underground
from campaign.caves.readers.side_view import read_side_view
from campaign.dice.readers import read_rolls
from campaign.history.readers.journal import read_today
from campaign.today.readers.encounters import read_interruption
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import DIALOG, performed, posted, sent_to, show_form, show_page
from rules.core.errors import Refused
from rules.core.units import listed
from rules.custom.asking import rules_at
from rules.state.custom_rules import When


@require_GET
@for_gm
def caves(request: HttpRequest, game: Game) -> HttpResponse:
    unfolded = request.GET.getlist("open")
    return show_page(
        request,
        game,
        "caves/page.html",
        caves=[
            (
                each,
                read_diagram(game, each.cave)
                if f"diagram-{each.cave.number}" in unfolded
                else None,
            )
            for each in read_caves(game)
        ],
        stranded=listed(each.name for each in read_stranded(game)),
        gear_in_no_cave=read_gear_in_no_cave(game),
        latest=latest_underground(read_today(game)) if _has_rules_for_turns(game) else [],
    )


@require_GET
@for_gm
def passage(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    try:
        scene = read_scene(game, number, back="back" in request.GET)
    except Refused:
        return sent_to(request, reverse("caves", args=[game.pk]))
    cavers, day = read_cavers(scene), read_today(game)
    context = {
        "has_advice": any(each.advice for each in cavers if not each.character.crawl),
        "greatest_risk": greatest_risk(cavers),
        "scene": scene,
        "passage": scene.passage,
        "cave": game.cave(scene.passage.cave),
        "rows": [(each, _orders_form(game, each)) for each in cavers],
        "side": read_side_view(scene),
        "day": day,
        "latest": latest_underground(day),
        "interruption": read_interruption(game),
    }
    return show_page(request, game, "caves/passage.html", **context, **read_rolls(game))


def _orders_form(game: Game, caver: Caver) -> ApproachForm:
    form = ApproachForm(game, None, caver.character.number)
    form.name_usual_pack(caver.usual_pack)
    return form


@require_http_methods(["GET", "POST"])
@for_gm
def quick_passage(request: HttpRequest, game: Game) -> HttpResponse:
    """It is made to be crossed at once, so it opens."""
    form = NewPassageForm(game, posted(request))
    if not performed(form):
        return show_form(request, form, DIALOG)
    newest = game.read_again().caves[-1].passages[0]
    return HttpResponseClientRedirect(reverse("passage", args=[game.pk, newest.number]))


def _has_rules_for_turns(game: Game) -> bool:
    """Then time that passes in a cave can have something to tell."""
    return bool(rules_at(When.TURN, game.party.day, game.ruleset))
