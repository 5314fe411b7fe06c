from django.urls import path

from campaign.reference import views

urlpatterns = [path("rules/", views.reference, name="reference")]
