from django.urls import path

from games.views import endings, practice, records, table

app_name = "games"

urlpatterns = [
    path("play/", practice.new_game, name="play"),
    path("games/<uuid:game_id>/", table.table, name="table"),
    path("games/<uuid:game_id>/resign/", endings.resign, name="resign"),
    path("games/<uuid:game_id>/rematch/", endings.rematch, name="rematch"),
    path("games/<uuid:game_id>/deals/<int:number>/", records.finished_deal, name="deal"),
    path("games/<uuid:game_id>/record.json", records.record, name="record"),
]
