"""The addresses of the players' side of moderation, and of the set-up page."""

from django.urls import path

from moderation import views
from moderation.hosting import views as hosting

app_name = "moderation"

urlpatterns = [
    path("set-up/<token>/", hosting.set_up, name="set-up"),
    path("fingerprint", hosting.fingerprint, name="fingerprint"),
    path("report/<slug:kind>/<slug:target>/", views.report, name="report"),
    path("moderators/", views.moderator_messages, name="messages"),
    path("moderators/appeal/", views.appeal, name="appeal"),
    path("help/", views.ask_for_help, name="help"),
]
