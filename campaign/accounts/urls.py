from django.contrib.auth.views import LogoutView
from django.urls import path

from campaign.accounts import views

site_patterns = [
    path("invitation/<slug:secret>/", views.invitation, name="invitation"),
    path("setup/<slug:secret>/", views.set_up, name="set_up"),
    path("enter/<slug:secret>/", views.enter, name="enter"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", views.change_password, name="change_password"),
    path("about/", views.about, name="about"),
]
