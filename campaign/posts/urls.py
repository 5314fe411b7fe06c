from django.urls import include, path

from campaign.posts.forms import excerpts
from campaign.posts.forms.days import DaysPostForm
from campaign.posts.forms.dice import DicePostForm
from campaign.posts.views import mark, post, unmark

_posts = [
    path("days/<n:number>/", post(DaysPostForm), name="post_days"),
    path("crossing/<n:number>/", post(excerpts.CrossingPostForm), name="post_crossing"),
    path("correction/<n:number>/", post(excerpts.CorrectionPostForm), name="post_correction"),
    path("dice/", post(DicePostForm), name="post_dice"),
    path("status/", post(excerpts.StatusPostForm), name="post_status"),
    path("mark/", mark, name="mark_post"),
    path("<n:number>/unmark/", unmark, name="unmark_post"),
]

urlpatterns = [path("posts/", include(_posts))]
