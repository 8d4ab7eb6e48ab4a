"""The addresses of the players' side of moderation."""

from django.urls import path

from moderation import views

app_name = "moderation"

urlpatterns = [
    path("report/<slug:kind>/<slug:target>/", views.report, name="report"),
    path("moderators/", views.moderator_messages, name="messages"),
    path("moderators/appeal/", views.appeal, name="appeal"),
]
