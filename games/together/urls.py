"""The addresses of what a game's players arrange among themselves."""

from django.urls import path

from games.together.views import calling_back, nudges, proposals

app_name = "together"

urlpatterns = [
    path("games/<uuid:game_id>/nudge/", nudges.nudge, name="nudge"),
    path("games/<uuid:game_id>/meet/", proposals.meet, name="meet"),
    path("games/<uuid:game_id>/meeting.ics", proposals.calendar_file, name="calendar"),
    path("games/<uuid:game_id>/end/", proposals.end, name="end"),
    path("games/<uuid:game_id>/answer/", proposals.answer, name="answer"),
    path("settings/notifications/my-turn/", calling_back.my_turn, name="my-turn"),
]
