"""A director types in paper sheets."""

import pytest

from tests.support.clubhouse import Phone, agree_on_a_deal, clubhouse
from tests.support.members import Member
from tests.support.reading import Page
from tests.support.tournaments import finish_round, fixture_of, score, start
from tournaments.models import Fixture

pytestmark = pytest.mark.django_db

FIRST_DEAL = {"deal_1_base_0": "300", "deal_1_cards_0": "145", "deal_1_cards_1": "-90"}


@pytest.fixture
def director():
    return Member("Dora")


def type_in(director, tournament, by="", **fields):
    address = f"/tournaments/{tournament.id}/paper/?by={by}"
    return Page(director.client.post(address, {"round": 1, "table": 1} | fields, follow=True).text)


def refusal_on(page):
    return page.text(".banner.error:not([hidden])")


def test_each_sheet_leads_to_the_next_table_with_no_result(director):
    tournament = clubhouse(director, count=6)
    page = type_in(director, tournament, table=2, total_0="1.540", total_1="−35")
    second = Fixture.objects.get(table=2)
    assert page.text(".banner.success") == f"Table 2 saved: {second.first.name} 1,540 – {second.second.name} −35"
    assert page.value("table") == "3"
    assert type_in(director, tournament, table=3, total_0=0, total_1=5).value("table") == "1"
    assert "No table is waiting" in type_in(director, tournament, total_0=0, total_1=5).text()
    assert tournament.rounds.get().is_over


def test_a_sheet_that_cannot_be_is_refused_and_stays_typed(director):
    tournament = clubhouse(director)
    causes = {
        "multiples of 5": {"total_1": "92"},
        "type 0": {"total_1": ""},
        "more than the pack holds": {"total_1": "15400"},
        "Nobody plays at table 9": {"table": 9},
    }
    for cause, changes in causes.items():
        page = type_in(director, tournament, **{"total_0": "1540", "total_1": "920"} | changes)
        assert cause in refusal_on(page)
        assert page.value("total_0") == "1540"
    assert not Fixture.objects.exclude(finished_at=None).exists()


def test_a_tick_makes_a_total_negative_on_a_number_pad_with_no_minus(director):
    type_in(director, clubhouse(director), total_0="-35", total_0_minus="on", total_1="80", total_1_minus="on")
    assert Fixture.objects.get(table=1).scores == [-35, -80]


@pytest.mark.parametrize(
    ("box", "figure"), [("deal_1_cards_1", 1450), ("deal_1_base_1", -500), ("deal_1_base_0", 9000)]
)
def test_the_box_that_is_marked_is_the_one_that_cannot_be(director, box, figure):
    page = type_in(director, clubhouse(director), "deals", cut_short="on", **FIRST_DEAL | {box: figure})
    assert [marked["name"] for marked in page.soup.select("[aria-invalid]")] == [box]


def test_an_empty_deal_is_dropped_only_at_the_directors_word(director):
    tournament = clubhouse(director)
    assert "Deal 2 is empty. If it was not played" in refusal_on(type_in(director, tournament, "deals", **FIRST_DEAL))
    assert refusal_on(type_in(director, tournament, "deals", deal_2_base_0=100, cut_short="on")) == "Deal 1 is empty."
    assert "whole pack" in refusal_on(type_in(director, tournament, "deals", deal_2_cards_0=1450, **FIRST_DEAL))
    type_in(director, tournament, "deals", cut_short="on", **FIRST_DEAL)
    fixture = Fixture.objects.get(table=1)
    assert (fixture.scores, fixture.cut_short) == ([445, -90], True)
    assert "Deal 1 445 300 + 145 −90 0 − 90" in Phone(tournament).page.text(".match-sheet")


def test_totals_alone_leave_the_deals_that_the_table_agreed(director):
    tournament = clubhouse(director)
    phone = Phone(tournament)
    agree_on_a_deal(phone, phone)
    type_in(director, tournament, total_0=900, total_1=100)
    assert "Deal 1 445" in phone.open().page.text(".match-sheet")
    assert "The totals are what counts" in phone.page.text(".note")


def test_a_scored_table_is_sent_to_be_corrected_even_from_a_page_of_an_earlier_round(director):
    tournament = clubhouse(director)
    finish_round(tournament)
    page = type_in(director, tournament, total_0=900, total_1=100)
    assert "already has its result" in refusal_on(page)
    assert "Correct the result of table 1" in page.text("#paper")
    start(tournament)
    assert "already has its result" in refusal_on(type_in(director, tournament, total_0=900, total_1=100))
    assert [each.scores for each in Fixture.objects.filter(table=1).order_by("round")] == [[600, 500], []]


def test_a_directors_own_sheet_waits_for_the_other_side(director):
    tournament = clubhouse(director, (director, "Bia"))
    table = fixture_of(tournament, director).table
    assert "your own match" in type_in(director, tournament, table=table, total_0=900, total_1=100).text(".banner")
    assert "your own match" in Phone(tournament, table, client=director.client).press("confirm").refusal
    assert not fixture_of(tournament, director).is_over

    theirs = Phone(tournament, table)
    assert theirs.page.text("#claim .total") == "Total 900 100"
    theirs.press("confirm")
    assert fixture_of(tournament, director).scores == [900, 100]


@pytest.mark.parametrize(("step", "scores"), [("consent", [700, 500]), ("refuse", [600, 500])])
def test_a_directors_own_result_changes_if_the_other_side_consents_where_it_now_sits(director, step, scores):
    tournament = clubhouse(director, (director, "Bia"), count=6)
    own = fixture_of(tournament, director)
    score(own, 600, 500)
    finish_round(tournament)
    seated = start(tournament).fixtures.all()
    fields = {"outcome": "played", "score0": 700, "score1": 500, "reason": "A run was left out"}
    director.client.post(f"/tournaments/{tournament.id}/desk/tables/{own.id}/correct/", fields)
    asked = own.entry_ids[own.correction.side]
    table = next(each.table for each in seated if asked in each.entry_ids)

    elsewhere = Phone(tournament, table % 3 + 1)
    assert "already been answered" in elsewhere.send({"step": step, "correction": own.correction.id}).refusal
    assert "Only the other side" in Phone(tournament, table, client=director.client).press(step, "form.ask").refusal
    theirs = Phone(tournament, table)
    assert "As it stands 600 500 Corrected 700 500 A run was left out" in theirs.page.text("form.ask")
    assert not theirs.press(step, "form.ask").page.text("form.ask")
    assert Fixture.objects.get(id=own.id).scores == scores
