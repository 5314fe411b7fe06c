from django.urls import include, path

from campaign.posts import forms
from campaign.posts.views import post

_posts = [
    path("days/<n:number>/", post(forms.DaysPostForm), name="post_days"),
    path("crossing/<n:number>/", post(forms.CrossingPostForm), name="post_crossing"),
    path("correction/<n:number>/", post(forms.CorrectionPostForm), name="post_correction"),
    path("status/", post(forms.StatusPostForm), name="post_status"),
]

urlpatterns = [path("posts/", include(_posts))]
