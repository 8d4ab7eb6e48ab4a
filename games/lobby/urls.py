from django.urls import path

from games.lobby.services import agreeing, invitations
from games.lobby.views import challenges, lobby, new_table, room

app_name = "lobby"

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("new/", new_table.new_table, name="new"),
    path("new/expectation/", new_table.expectation, name="expectation"),
    path("play-now/", lobby.play_now, name="play-now"),
    path("challenge/<name>/", challenges.challenge, name="challenge"),
    path("rematch/<uuid:game_id>/", challenges.rematch, name="rematch"),
    path("<uuid:table_id>/", room.room, name="table"),
    path("<uuid:table_id>/join/", room.join, name="join"),
    path("<uuid:table_id>/cut/", room.cut, name="cut"),
    path("<uuid:table_id>/leave/", room.leave, name="leave"),
    path("<uuid:table_id>/start/", room.answer, {"step": agreeing.propose_start}, name="start"),
    path("<uuid:table_id>/agree/", room.answer, {"step": agreeing.agree}, name="agree"),
    path("<uuid:table_id>/decline/", room.answer, {"step": agreeing.decline}, name="decline"),
    path("<uuid:table_id>/turn-down/", room.answer, {"step": invitations.decline}, name="turn-down"),
    path("<uuid:table_id>/invite/", challenges.invite, name="invite"),
    path("<uuid:table_id>/withdraw/", challenges.withdraw, name="withdraw"),
]
