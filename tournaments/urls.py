"""The addresses of tournaments."""
from django.urls import path
from tournaments.views import paper
from tournaments.views import scorecard
from tournaments.views import projector
from tournaments.views import reports
from tournaments.views import sheet
from tournaments.views import seasons
from tournaments.views import matches
from tournaments.views import page
from tournaments.views import desk
from tournaments.views import league
from tournaments.views import log
from tournaments.views import remedies
from tournaments.views import creating
from tournaments.views import entering
from tournaments.views import lists
from tournaments.views import roster

app_name = "tournaments"
urlpatterns = [
    path("", lists.tournaments, name="list"),
    path("directors/", lists.name_directors, name="directors"),
    path("new/", creating.new, {"kind": "evening"}, name="new"),
    path("new/clubhouse/", creating.new, {"kind": "clubhouse"}, name="new-in-clubhouse"),
    path("new/league/", creating.new, {"kind": "league"}, name="new-league"),
    path("<uuid:tournament_id>/edit/", creating.edit, name="edit"),
    path("<uuid:tournament_id>/call-off/", creating.call_off, name="call-off"),
    path("<uuid:tournament_id>/enter/", entering.enter, name="enter"),
    path("<uuid:tournament_id>/with/<slug:key>/", entering.with_partner, name="with-partner"),
    path("<uuid:tournament_id>/accept/", entering.accept, name="accept"),
    path("<uuid:tournament_id>/decline/", entering.decline, name="decline"),
    path("<uuid:tournament_id>/take-back/", entering.take_back, name="take-back"),
    path("<uuid:tournament_id>/check-in/", entering.check_in, name="check-in"),
    path("<uuid:tournament_id>/leave/", entering.leave, name="leave"),
    path("<uuid:tournament_id>/roster/", roster.entries, name="roster"),
    path("<uuid:tournament_id>/roster/<slug:key>/", roster.take_step, name="roster-step"),
    path("<uuid:tournament_id>/late-entry/", roster.late_entry, name="late-entry"),
    path("seasons/new/", seasons.new_season, name="new-season"),
    path("seasons/<uuid:season_id>/", seasons.season, name="season"),
    path("seasons/<uuid:season_id>/edit/", seasons.edit_season, name="edit-season"),
    path("<uuid:tournament_id>/", page.tournament, name="tournament"),
    path("<uuid:tournament_id>/rounds/<int:number>/", matches.of_round, name="round"),
    path("<uuid:tournament_id>/entries/<int:entry_id>/", matches.of_entry, name="entry"),
    path("<uuid:tournament_id>/log/", log.log, name="log"),
    path("<uuid:tournament_id>/corrections/<int:correction_id>/", log.answer, name="answer"),
    path("<uuid:tournament_id>/fixtures/", league.fixtures, name="fixtures"),
    path("<uuid:tournament_id>/desk/", desk.desk, name="desk"),
    path("<uuid:tournament_id>/desk/start/", desk.start_round, name="start-round"),
    path("<uuid:tournament_id>/desk/time/", remedies.MoreTime.as_view(), name="more-time"),
    path("<uuid:tournament_id>/desk/end/<int:number>/", remedies.EndEarly.as_view(), name="end-early"),
    path("<uuid:tournament_id>/desk/tables/<int:fixture_id>/", desk.table, name="desk-table"),
    path("<uuid:tournament_id>/desk/tables/<int:fixture_id>/walkover/", remedies.Walkover.as_view(), name="walkover"),
    path("<uuid:tournament_id>/desk/tables/<int:fixture_id>/correct/", remedies.Correct.as_view(), name="correct"),
    path("<uuid:tournament_id>/desk/entries/", desk.entries, name="desk-entries"),
    path("<uuid:tournament_id>/desk/entries/<int:entry_id>/", desk.entry, name="desk-entry"),
    path("<uuid:tournament_id>/desk/entries/<int:entry_id>/penalty/", remedies.Penalise.as_view(), name="penalty"),
    path("<uuid:tournament_id>/desk/entries/<int:entry_id>/penalty/<int:penalty_id>/", remedies.LiftPenalty.as_view(), name="lift-penalty"),
    path("<uuid:tournament_id>/desk/entries/<int:entry_id>/withdraw/", remedies.Withdraw.as_view(), name="withdraw"),
    path("<uuid:tournament_id>/desk/entries/<int:entry_id>/put-back/", remedies.PutBack.as_view(), name="put-back"),
    path("<uuid:tournament_id>/desk/players/<int:player_id>/substitute/", remedies.Substitute.as_view(), name="substitute"),
    path("<uuid:tournament_id>/sheets/<int:fixture_id>/", sheet.sheet, name="sheet"),
    path("score/<slug:key>/", scorecard.scan, name="scan"),
    path("score/<slug:key>/<int:number>/", scorecard.scorecard, name="scorecard"),
    path("<uuid:tournament_id>/codes/", paper.codes, name="codes"),
    path("<uuid:tournament_id>/blank-sheets/", paper.blank_sheets, name="blank-sheets"),
    path("<uuid:tournament_id>/paper/", paper.paper, name="paper"),
    path("<uuid:tournament_id>/projector/", projector.projector, name="projector"),
    path("<uuid:tournament_id>/printout/", reports.printout, name="printout"),
    path("<uuid:tournament_id>/standings.csv", reports.spreadsheet, name="csv"),
    path("<uuid:tournament_id>/results.json", reports.results_file, name="results"),
]
