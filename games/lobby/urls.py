"""The addresses under /lobby/."""

from django.urls import path

from games.lobby.services import invitations, readiness
from games.lobby.views import challenges, chat, lobby, new_table, waiting_room

app_name = "lobby"

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("new/", new_table.new_table, name="new"),
    path("new/expectation/", new_table.expectation, name="expectation"),
    path("play-now/", lobby.play_now, name="play-now"),
    path("challenge/<name>/", challenges.challenge, name="challenge"),
    path("rematch/<uuid:game_id>/", challenges.rematch, name="rematch"),
    path("<uuid:table_id>/", waiting_room.room, name="table"),
    path("<uuid:table_id>/join/", waiting_room.join, name="join"),
    path("<uuid:table_id>/chat/", chat.chat, name="chat"),
    path("<uuid:table_id>/cut/", waiting_room.cut, name="cut"),
    path("<uuid:table_id>/leave/", waiting_room.leave, name="leave"),
    path("<uuid:table_id>/start/", waiting_room.answer, {"step": readiness.propose_start}, name="start"),
    path("<uuid:table_id>/agree/", waiting_room.answer, {"step": readiness.agree}, name="agree"),
    path("<uuid:table_id>/decline/", waiting_room.answer, {"step": readiness.decline}, name="decline"),
    path("<uuid:table_id>/turn-down/", waiting_room.answer, {"step": invitations.decline}, name="turn-down"),
    path("<uuid:table_id>/invite/", challenges.invite, name="invite"),
    path("<uuid:table_id>/withdraw/", challenges.withdraw, name="withdraw"),
]
