"""The forms that start a game fold most settings away, and say what those are."""

import pytest

from tests.support.reading import Page


def form_at(member, path="/lobby/new/"):
    return Page(member.client.get(path).text).soup.select_one("form.short")


def folded_line(form):
    line = form.select_one(".more > summary > span")
    for hidden in line.select("[hidden]"):
        hidden.decompose()
    return " ".join(line.text.split())


def test_a_new_table_starts_from_the_last_one_and_so_does_a_challenge(ana, bruno):
    assert folded_line(form_at(ana)).startswith("Bet 6,000 · 1 deal · Anyone can watch")
    ana.open_table(mode="closed", players=4, bet="7.000", length=3000, clock="1 day", seat=1, private="on", key="first")
    form = form_at(ana)
    assert folded_line(form) == "Bet 7,000 · To 3,000 points · Private · Your seat: East"
    assert [box["value"] for box in form.select("[type=radio][checked], [name=clock] [selected]")] == [
        "closed",
        "4",
        "1d",
    ]
    assert form.select_one("[name=key]")["value"] != "first"
    assert "about 252 turns" in form.select_one(".expectation").text
    assert not form.select(".more .expectation")
    assert not form.select(".more[open]")
    assert folded_line(form_at(ana, "/lobby/challenge/Bruno/")) == "Bet 7,000 · To 3,000 points · Private"


def test_a_bet_that_can_no_longer_be_met_is_not_offered_again(ana):
    ana.open_table(bet=60_000)
    assert form_at(ana).select_one("[name=bet]")["value"] == "6,000"


def test_a_field_that_is_left_out_takes_the_sites_default_and_not_the_last_value(ana):
    ana.open_table(bet=7000, clock="1d", private="on")
    table = ana.open_table()
    assert (table.bet, table.clock, table.is_private) == (6000, "3d", False)


@pytest.mark.parametrize(
    ("path", "data", "is_open"),
    [
        ("/lobby/new/", {"bet": "lots"}, True),
        ("/lobby/new/", {"bet": "200,000"}, True),
        ("/lobby/new/", {"seat": 9}, True),
        ("/lobby/new/", {"mode": "quick", "players": 4}, False),
        ("/lobby/play-now/", {"bet": "5"}, True),
        ("/play/", {"length": 77}, True),
        ("/play/", {"level": "genius"}, False),
    ],
)
def test_more_opens_when_it_holds_the_fault(ana, path, data, is_open):
    response = ana.client.post(path, data)
    assert response.status_code == 422
    assert bool(Page(response.text).soup.select("form.short .more[open]")) == is_open


def test_a_refused_form_says_what_it_still_holds(ana):
    response = ana.client.post("/play/", {"mode": "quick", "players": 4, "length": "3.000"})
    assert folded_line(Page(response.text).soup) == "To 3,000 points · No bet, no clock"
