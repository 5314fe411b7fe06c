from django.http import HttpResponse
from django.urls import path

from campaign.urls import urlpatterns as product

urlpatterns = [path("floor/", lambda request: HttpResponse(request.user.username)), *product]
