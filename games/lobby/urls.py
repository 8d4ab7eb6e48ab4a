from django.urls import path

from games.lobby.services import agreeing, seating
from games.lobby.views import lobby, room

app_name = "lobby"

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("new/", lobby.new_table, name="new"),
    path("new/expectation/", lobby.expectation, name="expectation"),
    path("play-now/", lobby.play_now, name="play-now"),
    path("rematch/<uuid:game_id>/", room.rematch, name="rematch"),
    path("<uuid:table_id>/", room.room, name="table"),
    path("<uuid:table_id>/join/", room.join, name="join"),
    path("<uuid:table_id>/leave/", room.leave, name="leave"),
    path("<uuid:table_id>/start/", room.answer, {"step": agreeing.propose_start}, name="start"),
    path("<uuid:table_id>/agree/", room.answer, {"step": agreeing.agree}, name="agree"),
    path("<uuid:table_id>/decline/", room.answer, {"step": agreeing.decline}, name="decline"),
    path("<uuid:table_id>/turn-down/", room.answer, {"step": seating.turn_down_rematch}, name="turn-down"),
]
