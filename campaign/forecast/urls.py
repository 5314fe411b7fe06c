from django.urls import path
from django.views.decorators.http import require_POST

from campaign.forecast import views
from campaign.web.access import for_gm

urlpatterns = [
    path("map/forecast/", views.page, name="forecast"),
    path("map/forecast/sharpen/", require_POST(for_gm(views.run_batch)), name="run_batch"),
]
