"""The addresses of tournaments."""
from django.urls import path
from tournaments.views import projector
from tournaments.views import reports
from tournaments.views import sheet
from tournaments.views import seasons
from tournaments.views import matches
from tournaments.views import page

app_name = "tournaments"
urlpatterns = [
    path("seasons/new/", seasons.new_season, name="new-season"),
    path("seasons/<uuid:season_id>/", seasons.season, name="season"),
    path("seasons/<uuid:season_id>/edit/", seasons.edit_season, name="edit-season"),
    path("<uuid:tournament_id>/", page.tournament, name="tournament"),
    path("<uuid:tournament_id>/rounds/<int:number>/", matches.of_round, name="round"),
    path("<uuid:tournament_id>/entries/<int:entry_id>/", matches.of_entry, name="entry"),
    path("<uuid:tournament_id>/sheets/<int:fixture_id>/", sheet.sheet, name="sheet"),
    path("<uuid:tournament_id>/projector/", projector.projector, name="projector"),
    path("<uuid:tournament_id>/printout/", reports.printout, name="printout"),
    path("<uuid:tournament_id>/standings.csv", reports.spreadsheet, name="csv"),
    path("<uuid:tournament_id>/results.json", reports.results_file, name="results"),
]
