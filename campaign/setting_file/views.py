from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.setting_file.files.writing import write_setting
from campaign.setting_file.readers import read_setting
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import download


@require_GET
@for_gm
def setting_file(request: HttpRequest, game: Game) -> HttpResponse:
    text = write_setting(read_setting(game))
    return download(text.encode(), game, "setting.yaml", "application/yaml; charset=utf-8")
