"""The addresses under /matches/."""

from django.urls import path

from games.matches.services import joining, playing
from games.matches.views import comparison, match, new_match

app_name = "matches"

urlpatterns = [
    path("", match.my_matches, name="list"),
    path("new/", new_match.new_match, name="new"),
    path("challenge/<name>/", new_match.challenge, name="challenge"),
    path("of/<uuid:game_id>/", match.of_game, name="of-game"),
    path("<uuid:match_id>/", match.match, name="match"),
    path("<uuid:match_id>/join/", match.take_step, {"step": joining.join}, name="join"),
    path("<uuid:match_id>/decline/", match.take_step, {"step": joining.decline}, name="decline"),
    path("<uuid:match_id>/leave/", match.take_step, {"step": joining.leave}, name="leave"),
    path("<uuid:match_id>/stop-waiting/", match.take_step, {"step": joining.stop_waiting}, name="stop-waiting"),
    path("<uuid:match_id>/play/", match.take_step, {"step": playing.attempt}, name="play"),
    path("<uuid:match_id>/invite/", match.invite, name="invite"),
    path("<uuid:match_id>/rematch/", new_match.rematch, name="rematch"),
    path("<uuid:match_id>/deals/<int:number>/<int:left>/<int:right>/", comparison.compare, name="compare"),
]
