"""The addresses of games. The lobby has its own."""

from django.urls import path

from games.chat import views
from games.play.views import endings, offers, options, practice, table
from games.study.views import daily, lesson, puzzles, records, replay, review, why

app_name = "games"

urlpatterns = [
    path("play/", practice.new_game, name="play"),
    path("learn/", lesson.lesson, name="lesson"),
    path("settings/table/", options.table_options, name="options"),
    path("games/<uuid:game_id>/chat/", views.chat, name="chat"),
    path("games/<uuid:game_id>/chat/mute/<int:number>/", views.mute, name="mute"),
    path("games/<uuid:game_id>/", table.table, name="table"),
    path("games/<uuid:game_id>/offer/", offers.offer, name="offer"),
    path("games/<uuid:game_id>/resign/", endings.resign, name="resign"),
    path("games/<uuid:game_id>/rematch/", endings.rematch, name="rematch"),
    path("games/<uuid:game_id>/deals/<int:number>/", records.finished_deal, name="deal"),
    path("games/<uuid:game_id>/record.json", records.record, name="record"),
    path("games/<uuid:game_id>/shuffle/", records.shuffle, name="shuffle"),
    path("games/<uuid:game_id>/deals/<int:number>/replay/", replay.replay, name="replay"),
    path("games/<uuid:game_id>/deals/<int:number>/again/", replay.play_again, name="again"),
    path("games/<uuid:game_id>/deals/<int:number>/review/", review.review, name="review"),
    path("games/<uuid:game_id>/deals/<int:number>/why/", why.why, name="why"),
    path("puzzles/", puzzles.puzzles, name="puzzles"),
    path("puzzles/<uuid:puzzle_id>/", puzzles.puzzle, name="puzzle"),
    path("replay/", replay.upload, name="upload"),
    path("replay/<uuid:upload_id>/<int:number>/", replay.uploaded, name="uploaded"),
    path("daily/", daily.today, name="daily"),
    path("daily/<slug:day>/", daily.earlier, name="earlier-daily"),
]
