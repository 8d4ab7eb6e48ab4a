"""The page that players live on, once a tournament has started."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.support.reading import Page
from tests.support.tournaments import (
    finish_round,
    fixture_of,
    let_pass,
    open_fixtures,
    play_to_the_end,
    score,
    start,
    tournament_of,
)


def page_of(member, tournament):
    return Page(member.client.get(tournament.get_absolute_url()).text)


def win(tournament, member):
    fixture = fixture_of(tournament, member)
    is_first = fixture.first.players.filter(user=member.user).exists()
    score(fixture, *((900, 400) if is_first else (400, 900)))


def test_the_card_leads_a_player_through_an_evening(ana, dino, time):
    evening = tournament_of(dino, ana, count=4, systems=["mitchell", "danish"], goes_on_by_itself=True)
    start(evening)
    fixture = fixture_of(evening, ana)
    page = page_of(ana, evening)
    assert page.text(".marquee") == "Friday club night Round 1 of 2 30:00 left"
    assert page.soup.select_one("#go-to-table")["href"] == fixture.game.get_absolute_url()
    assert not page.soup.select(".watch")

    win(evening, ana)
    page = page_of(ana, evening)
    assert page.text("#next-step") == "Waiting for 1 table Victory points this round: 15. Place 1 of 4. Watch a table"
    assert page.text("#standings .ours") == "1 You +15 +500 15"
    [other] = open_fixtures(evening)
    assert ana.client.get(page.soup.select_one(".watch")["href"]).status_code == 200

    score(other, 100, 100)
    assert page_of(ana, evening).text("#next-step").startswith("2:00 left Round 2 is next")
    let_pass(time, minutes=2)
    assert "Go to your table" in page_of(ana, evening).text("#next-step")
    let_pass(time, minutes=30)
    assert "last lap" in page_of(ana, evening).text("#next-step")
    win(evening, ana)
    finish_round(evening)
    assert page_of(ana, evening).text("#next-step") == "You won! Place 1 of 4."


def test_same_cards_offer_no_table_to_watch_and_no_score(ana, dino):
    evening = tournament_of(dino, ana, count=4, has_same_cards=True)
    start(evening)
    win(evening, ana)
    page = page_of(ana, evening)
    assert "nobody can watch" in page.text("#next-step")
    assert not page.soup.select(".watch")
    assert "900" not in page.text("main")


def test_whoever_rests_is_told_what_it_is_worth(ana, bruno, carla, dino):
    evening = tournament_of(dino, ana, bruno, carla)
    resting = start(evening).fixtures.get(second=None).first.players.get().user
    [member] = [each for each in (ana, bruno, carla) if each.user == resting]
    card = page_of(member, evening).text("#next-step")
    assert card == "You rest this round Victory points this round: 14. 1 table is playing. Watch a table"


def test_a_stranger_goes_from_the_standings_to_each_sheet(dino):
    clubhouse = play_to_the_end(tournament_of(dino, ("<b>Eva", "Gil"), count=4, form="clubhouse"))
    stranger = Client()
    page = Page(stranger.get(clubhouse.get_absolute_url()).text)
    [row] = [link for link in page.soup.select("#standings a") if "<b>Eva & Gil" in link.text]
    sheets = {link["href"] for link in Page(stranger.get(row["href"]).text).soup.select("#tables a")}
    assert len(sheets) == 3
    assert all("<b>Eva & Gil" in Page(stranger.get(sheet).text).text("main") for sheet in sheets)
    first_round = page.soup.select_one(".round-links a")["href"]
    assert [cell.text for cell in Page(stranger.get(first_round).text).soup.select(".won")] == ["11", "9", "12", "8"]
    assert stranger.get(f"{clubhouse.get_absolute_url()}rounds/4/").status_code == 404


def test_a_refresh_costs_the_same_for_128_entries_and_less_once_anyone_has_asked(ana, bruno, dino):
    def queries(tournament):
        with CaptureQueriesContext(connection) as made:
            response = ana.client.get(tournament.get_absolute_url(), headers={"HX-Request": "true"})
        assert "<html" not in response.text
        return len(made)

    counts = []
    for count in (4, 128):
        clubhouse = tournament_of(dino, (ana, bruno), count=count, form="clubhouse")
        ana.read("/")
        before = [queries(clubhouse), queries(clubhouse)]
        start(clubhouse)
        win(clubhouse, ana)
        counts.append([*before, queries(clubhouse), queries(clubhouse)])
    assert counts[0] == counts[1]
    assert counts[0][3] < counts[0][2]
