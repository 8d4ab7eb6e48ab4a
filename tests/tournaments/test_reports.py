"""Sheets, the projector, the podium, and what is printed and downloaded."""

import csv
import json
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.test import Client

from buraco.tournaments import read_results
from buraco.tournaments import standings as standings_of
from tests.support.clubhouse import clubhouse
from tests.support.matches import play
from tests.support.members import Member
from tests.support.reading import Page
from tests.support.tournaments import (
    finish_round,
    fixture_of,
    play_last_lap,
    play_to_the_end,
    score,
    standings,
    start,
    tournament_of,
    users,
)
from tournaments.models import Penalty, Tournament

pytestmark = pytest.mark.django_db


@pytest.fixture
def director():
    return users(1, "Director")[0]


def get(tournament, path, client=None, **headers):
    response = (client or Client()).get(f"/tournaments/{tournament.id}/{path}", headers=headers)
    assert response.status_code == 200
    return response


def sheet_of(fixture, client=None):
    return Page(get(fixture.round.tournament, f"sheets/{fixture.id}/", client).text)


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.soup.select(selector)]


def test_the_file_the_spreadsheet_and_the_printout_have_the_sites_standings(director):
    tournament = clubhouse(director, ("João", "Zoë"), count=5, rest_vp=11)
    score(tournament.rounds.get().fixtures.filter(finished_at=None).first(), absent=[1])
    Penalty.objects.create(entry=tournament.entries.first(), vp=-2, mp=-100)
    expected = standings(play_to_the_end(tournament))

    download = get(tournament, "results.json")
    assert download["Content-Disposition"] == 'attachment; filename="friday-club-night.json"'
    [results] = read_results(download.content)
    assert [(results.entries[row.entry], row.vp, row.mp) for row in standings_of(results)] == expected

    rows = list(csv.DictReader(StringIO(get(tournament, "standings.csv").content.decode("utf-8-sig"))))
    names = [f"{row['Player 1']} & {row['Player 2']}" for row in rows]
    totals = [(int(row["Victory points"]), int(row["Match points"])) for row in rows]
    assert [(name, *total) for name, total in zip(names, totals, strict=True)] == expected
    parts = ("Round 1", "Round 2", "Round 3", "Penalty in victory points")
    assert [sum(int(row[part]) for part in parts) for row in rows] == [vp for _name, vp, _mp in expected]

    printout = Page(get(tournament, "printout/").text)
    assert texts(printout, "#standings bdi") == names
    assert texts(printout, "#standings b") == [str(vp) for _name, vp, _mp in expected]
    assert len(printout.soup.select(".rounds tbody")) == 9
    # A name and its figures share a row, so that they stay level when a long name wraps.
    assert {len(row.select("bdi")) for row in printout.soup.select(".rounds tbody tr")} == {1}

    podium = Page(get(tournament, "projector/").text)
    assert podium.text(".prize-giving h2") == f"{names[0]} win!"
    assert texts(podium, ".prize-giving li > bdi") == names[:3]


def test_names_stay_text_in_a_spreadsheet_of_any_language(director):
    names = ["=1+1", "@Ana", "-2+3", "007", 'Zé "Bola"', "Rui;=A1"]
    tournament = clubhouse(director, *names, count=6, entry_size=1)
    for language, separator in (("en", ","), ("pt-br", ";"), ("it", ";")):
        content = get(tournament, "standings.csv", accept_language=language).content
        assert content.startswith(b"\xef\xbb\xbf")
        _heads, *rows = csv.reader(StringIO(content.decode("utf-8-sig")), delimiter=separator)
        assert {row[1] for row in rows} == {"'=1+1", "'@Ana", "'-2+3", "'007", 'Zé "Bola"', "Rui;'=A1"}


def test_a_same_cards_sheet_opens_with_its_mean_when_the_round_is_over(director):
    tournament = tournament_of(director, count=4, has_same_cards=True)
    first, second = start(tournament).fixtures.all()
    score(first, 1235, 615)
    assert "opens when the round is over" in sheet_of(first).text()
    assert sheet_of(first).text("tbody") + sheet_of(first).text("tfoot") == ""
    for path in ("projector/", "printout/", "standings.csv", "results.json"):
        assert not re.search(r"1,?235|\b620\b", Page(f"<body>{get(tournament, path).text}").text())
    assert json.loads(get(tournament, "results.json").content)["rounds"] == []

    score(second, 500, 280)
    assert texts(sheet_of(first), "tfoot tr") == [
        "Total 1,235 615",
        "Margin +620 −620",
        "Mean of all tables +420 −420",
        "Match points +200 −200",
        "Victory points 12 8",
    ]


def test_an_online_sheet_has_the_games_deals_and_links_only_for_those_who_may_see_it(director):
    ana = Member("Ana")
    tournament = tournament_of(director, ana, count=4)
    start(tournament)
    play_last_lap(fixture_of(tournament, ana).game_id)
    fixture = fixture_of(tournament, ana)
    figures = " ".join(str(total).replace("-", "−") for total in fixture.scores)
    assert texts(sheet_of(fixture), "tbody tr") == [f"Deal 1 {figures}"]
    assert not sheet_of(fixture).soup.select("main a[href^='/games/']")
    links = sheet_of(fixture, ana.client).soup.select("main a[href^='/games/']")
    assert [ana.client.get(link["href"]).status_code for link in links] == [200, 200]


def test_a_same_cards_league_sheet_has_each_deals_leads_once_both_have_played(director):
    members = [Member(name) for name in ("Ana", "Bia", "Leo")]
    terms = {"form": "league", "systems": ["round-robin"], "has_same_cards": True, "deals": 2}
    tournament = tournament_of(director, *members, round_time=timedelta(days=7), **terms)
    fixture = start(tournament).fixtures.get(finished_at=None)
    match = fixture.boards.get().match
    first, second = (next(each for each in members if each.user == entrant.user) for entrant in match.entrants.all())
    play(first, match, 3, 1)
    assert sheet_of(fixture).text("tbody") + sheet_of(fixture).text("tfoot") == ""

    play(second, match, 1, 2)
    sheet = sheet_of(fixture)
    leads = [[int(cell.text) for cell in row.select("td")] for row in sheet.soup.select("tbody tr")]
    assert [ours - theirs for ours, theirs in leads] == [20, -10]
    assert "not the sum" not in sheet.text()
    assert sheet.soup.select_one(f"main a[href='{match.get_absolute_url()}']")


def test_the_projector_has_every_table_and_every_place_of_the_largest_tournament(director, time):
    tournament = clubhouse(director, count=128, entry_size=1)
    screen = Page(get(tournament, "projector/").text)
    assert sorted(map(int, texts(screen, ".seating .number"))) == list(range(1, 65))
    assert max(len(slide.select("li")) for slide in screen.soup.select(".seating")) == 7

    score(tournament.rounds.get().fixtures.first(), 900, 100)
    time.be_down_for(minutes=5)
    screen = Page(get(tournament, "projector/").text)
    assert texts(screen, ".standings .medal") == [str(place) for place in range(1, 129)]
    assert max(len(slide.select("li")) for slide in screen.soup.select(".standings")) == 10
    assert len(texts(screen, ".seating .number")) == 64


def test_the_projector_follows_the_evening(director):
    tournament = tournament_of(director, count=4, form=Tournament.Form.CLUBHOUSE)

    def slides():
        return [each["class"][-1] for each in Page(get(tournament, "projector/").text).soup.select(".slide")]

    assert slides() == ["invitation", "entries"]
    start(tournament)
    assert slides() == ["seating"]
    finish_round(tournament)
    assert slides() == ["standings"]
    start(tournament)
    assert slides() == ["seating", "standings"]
