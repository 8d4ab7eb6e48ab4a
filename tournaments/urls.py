"""The addresses of tournaments."""

from django.urls import URLPattern, URLResolver, include, path

from tournaments.views import (
    creating,
    desk,
    entering,
    league,
    lists,
    log,
    matches,
    page,
    paper,
    projector,
    remedies,
    reports,
    roster,
    scorecard,
    seasons,
    sheet,
    spelling,
)

_DESK = [
    path("", desk.desk, name="desk"),
    path("start/", desk.start_round, name="start-round"),
    path("time/", remedies.MoreTime.as_view(), name="more-time"),
    path("end/<int:number>/", remedies.EndEarly.as_view(), name="end-early"),
    path("tables/<int:fixture_id>/", desk.table, name="desk-table"),
    path("tables/<int:fixture_id>/walkover/", remedies.Walkover.as_view(), name="walkover"),
    path("tables/<int:fixture_id>/correct/", remedies.Correct.as_view(), name="correct"),
    path("entries/", desk.entries, name="desk-entries"),
    path("entries/<int:entry_id>/", desk.entry, name="desk-entry"),
    path("entries/<int:entry_id>/penalty/", remedies.Penalise.as_view(), name="penalty"),
    path("entries/<int:entry_id>/penalty/<int:penalty_id>/", remedies.LiftPenalty.as_view(), name="lift-penalty"),
    path("entries/<int:entry_id>/withdraw/", remedies.Withdraw.as_view(), name="withdraw"),
    path("entries/<int:entry_id>/put-back/", remedies.PutBack.as_view(), name="put-back"),
    path("entries/<int:entry_id>/names/", spelling.CorrectName.as_view(), name="correct-name"),
    path("players/<int:player_id>/substitute/", remedies.Substitute.as_view(), name="substitute"),
]

_ONE_TOURNAMENT: list[URLPattern | URLResolver] = [
    path("", page.tournament, name="tournament"),
    path("rounds/<int:number>/", matches.of_round, name="round"),
    path("entries/<int:entry_id>/", matches.of_entry, name="entry"),
    path("sheets/<int:fixture_id>/", sheet.sheet, name="sheet"),
    path("fixtures/", league.fixtures, name="fixtures"),
    path("log/", log.log, name="log"),
    path("corrections/<int:correction_id>/", log.answer, name="answer"),
    # Before the start.
    path("enter/", entering.enter, name="enter"),
    path("with/<slug:key>/", entering.with_partner, name="with-partner"),
    path("accept/", entering.accept, name="accept"),
    path("decline/", entering.decline, name="decline"),
    path("take-back/", entering.take_back, name="take-back"),
    path("check-in/", entering.check_in, name="check-in"),
    path("leave/", entering.leave, name="leave"),
    path("edit/", creating.edit, name="edit"),
    path("call-off/", creating.call_off, name="call-off"),
    path("roster/", roster.entries, name="roster"),
    path("roster/<slug:key>/", roster.take_step, name="roster-step"),
    path("late-entry/", roster.late_entry, name="late-entry"),
    # For the hall, and to take away.
    path("codes/", paper.codes, name="codes"),
    path("blank-sheets/", paper.blank_sheets, name="blank-sheets"),
    path("paper/", paper.paper, name="paper"),
    path("projector/", projector.projector, name="projector"),
    path("printout/", reports.printout, name="printout"),
    path("standings.csv", reports.spreadsheet, name="csv"),
    path("results.json", reports.results_file, name="results"),
    path("desk/", include(_DESK)),
]

app_name = "tournaments"
urlpatterns = [
    path("", lists.tournaments, name="list"),
    path("directors/", lists.name_directors, name="directors"),
    path("new/", creating.new, {"kind": "evening"}, name="new"),
    path("new/clubhouse/", creating.new, {"kind": "clubhouse"}, name="new-in-clubhouse"),
    path("new/league/", creating.new, {"kind": "league"}, name="new-league"),
    path("seasons/new/", seasons.new_season, name="new-season"),
    path("seasons/<uuid:season_id>/", seasons.season, name="season"),
    path("seasons/<uuid:season_id>/edit/", seasons.edit_season, name="edit-season"),
    path("score/<slug:key>/", scorecard.scan, name="scan"),
    path("score/<slug:key>/<int:number>/", scorecard.scorecard, name="scorecard"),
    path("<uuid:tournament_id>/", include(_ONE_TOURNAMENT)),
]
