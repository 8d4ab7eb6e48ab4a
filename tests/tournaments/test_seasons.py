"""Seasons, and the places on a profile."""

from django.test import Client
from django.utils import timezone

from tests.support.reading import Page
from tests.support.tournaments import open_fixtures, score, start, tournament_of
from tournaments.models import Director, Season

NEW = "/tournaments/seasons/new/"
# In a match of one deal, the margin that gives each number of victory points.
MARGINS = {20: 1500, 15: 450, 12: 150, 10: 0}


def evening(director, season, **points):
    """One round with real cards, in which each named player wins these victory points against a visitor."""
    people = [director if name == "Ana" else name for name in points]
    tournament = tournament_of(director, *people, count=2 * len(people) + 2, form="clubhouse", systems=["danish"])
    tournament.season = season
    tournament.save()
    start(tournament)
    entries = list(tournament.entries.all())
    named, visitors = entries[: len(people) + 1], entries[len(people) + 1 :]
    for fixture, first, second, won in zip(
        open_fixtures(tournament), named, visitors, [*points.values(), 10], strict=True
    ):
        fixture.first, fixture.second = first, second
        fixture.save()
        score(fixture, MARGINS[won], 0)
    return tournament


def rows_of(season):
    page = Page(Client().get(season.get_absolute_url()).text)
    for face in page.soup.select(".season .entry-faces"):
        face.decompose()
    return [" ".join(row.text.split()) for row in page.soup.select(".season tbody tr")]


def test_a_season_adds_up_each_players_best_tournaments_however_a_name_was_typed(ana):
    season = Season.objects.create(name="Winter", best=2, created_at=timezone.now())
    evening(ana, season, Ana=12, João=20)
    evening(ana, season, Ana=20, JOAO=12, Lia=20)
    last = evening(ana, season, Ana=15, João=10)
    evening(ana, None, Lia=20)
    tournament_of(ana, "Lia", count=4, form="clubhouse", season=season)
    assert rows_of(season)[:3] == ["1 Ana 20 + 15 12 35", "2 João 20 + 12 10 32", "3 Lia 20"]

    score(last.rounds.get().fixtures.get(table=2), MARGINS[20], 0)
    assert rows_of(season)[0] == "1 João 20 + 20 12 40"


def test_players_who_are_level_share_a_place(ana):
    season = Season.objects.create(name="Winter", best=2, created_at=timezone.now())
    evening(ana, season, Eva=20, Gil=20, Lia=15)
    assert [row.split()[0] for row in rows_of(season)[:3]] == ["1", "1", "3"]


def test_match_points_are_shown_where_they_decide_a_place(ana):
    season = Season.objects.create(name="Winter", best=2, created_at=timezone.now())
    tournament = evening(ana, season, Eva=20, Gil=20, Lia=15)
    score(tournament.rounds.get().fixtures.get(table=2), 1600, 0)
    assert rows_of(season)[:3] == ["1 Gil 20 +1,600", "2 Eva 20 +1,500", "3 Lia 15"]


def test_a_player_keeps_their_name_after_a_computer_sat_in(ana):
    season = Season.objects.create(name="Winter", best=2, created_at=timezone.now())
    evening(ana, season, Ana=20).players.update(has_stand_in=True)
    assert rows_of(season)[0] == "1 Ana 20"


def test_a_director_makes_a_season_once_and_moves_tournaments_in_and_out(ana, bruno):
    first, second = evening(ana, None, Ana=20), evening(ana, None, Ana=12)
    values = {"name": " <b>Inverno</b>  2027 ", "best": " 3", "tournaments": [first.id]}
    form = ana.client.get(NEW)["location"]
    assert bruno.client.post(form, values).status_code == 403
    assert {ana.client.post(form, values).status_code for _press in range(2)} == {303}
    season = Season.objects.get()
    assert ana.read(season.get_absolute_url(), "h1") == "<b>Inverno</b> 2027"

    ana.client.post(form, values | {"tournaments": [second.id]})
    assert list(season.tournaments.all()) == [second]


def test_a_refused_season_keeps_what_was_typed(ana):
    Director.objects.create(user=ana.user)
    response = ana.client.post(ana.client.get(NEW)["location"], {"name": "Winter", "best": "0"})
    assert (response.status_code, Page(response.text).value("name")) == (422, "Winter")
    assert "greater than or equal to 1" in response.text


def test_a_profile_shows_places_and_links_them_only_for_members(ana, bruno):
    tournament = evening(ana, None, Ana=15, Eva=20)
    profile = ana.user.get_absolute_url()
    assert "Friday club night Place 2 of 6" in bruno.read(profile)
    assert tournament.get_absolute_url() in bruno.client.get(profile).text
    assert tournament.get_absolute_url() not in Client().get(profile).text


def test_the_export_has_a_players_tournaments(ana):
    evening(ana, None, Ana=15, Eva=20)
    data = ana.client.get("/settings/export/").json()
    assert [(each["title"], each["place"], each["vp"]) for each in data["tournaments"]] == [
        ("Friday club night", 2, 15)
    ]
    assert [line["kind"] for line in data["tournament_log_by_you"]] == ["round"]
