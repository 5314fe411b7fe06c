from django.http import QueryDict

from campaign.web.forms import ActionForm
from campaign.web.game import Game


class SubjectForm(ActionForm):
    """Its address says what it is about, such as `?climate=arctic&season=winter`."""

    def __init__(self, game: Game, data: QueryDict | None, subject: QueryDict) -> None:
        self.subject = subject
        super().__init__(game, data)
