"""Scoring at a clubhouse's table, by its QR code."""

import logging
from dataclasses import replace
from random import Random

import pytest
from django.test import Client

from buraco import rules
from buraco.bots import LEVELS, play_turn
from buraco_site.monitoring.logs import RedactingFormatter
from common import rate_limits as limits
from tests.support.clubhouse import Phone, agree_on_a_deal, clubhouse
from tests.support.members import Member
from tests.support.tournaments import finish_round, score, start, tournament_of
from tournaments.models import Fixture, Scorecard
from tournaments.sheets import SideFigures, check_deal, check_totals

pytestmark = pytest.mark.django_db


@pytest.fixture
def director():
    return Member("Dora")


@pytest.fixture
def tournament(director):
    return clubhouse(director)


@pytest.fixture
def ours(tournament):
    return Phone(tournament)


@pytest.fixture
def theirs(tournament):
    return Phone(tournament, side=1)


def table_one(number=1):
    return Fixture.objects.get(round__number=number, table=1)


def test_a_match_counts_once_the_other_side_has_confirmed_every_deal(ours, theirs):
    agree_on_a_deal(ours, theirs)
    assert theirs.page.text(".total") == "So far 445 −90"
    theirs.enter(base_0="", cards_0="35", cards_0_minus="on", closed_0="", base_1="1.000", cards_1=" 205 ")
    assert ours.open().page.text("#claim .total") == "Total 410 1,115"
    assert not table_one().is_over

    ours.press("confirm")
    assert (table_one().scores, table_one().cut_short) == ([410, 1115], False)
    assert ours.page.text("tfoot .won") == "Victory points 3 17"


def test_one_phone_can_be_passed_across(ours):
    ours.enter()
    assert "Pass them this phone" in ours.page.text("#claim")
    assert ours.page.text("#claim h2") == f"{table_one().second.name}: is this right?"
    assert ours.press("confirm").page.text("#deal h2") == "Deal 2 of 2"
    assert ours.page.soup.select_one("[name=side][checked]")["value"] == "0"


def test_what_cannot_be_is_refused_with_its_cause_and_stays_typed(ours):
    causes = {
        "multiples of 5": {"cards_0": "147"},
        "Only one side can close": {"closed_1": "on", "base_1": "200"},
        "whole pack holds, which is 1,080": {"cards_0": "800", "cards_1": "285"},
        "more than the whole pack": {"cards_1": "-1450"},
        "too few cards for such runs": {"base_0": "30000"},
        "at least 100": {"base_0": "0"},
        "cannot be below −100": {"base_1": "-200"},
        "Enter a whole number": {"cards_0": "14o"},
        "If it made none, type 0": {"base_1": "", "cards_1": ""},
    }
    for cause, changes in causes.items():
        assert cause in ours.open().enter(**changes).refusal
        assert ours.status == 422
        for name, typed in changes.items():
            box = ours.page.soup.select_one(f"[name={name}]")
            assert box.has_attr("checked") if typed == "on" else box.get("value", "") == typed
    assert "Choose which side" in ours.enter(side="").refusal
    assert not Scorecard.objects.exists()


@pytest.mark.parametrize("key", ["open", "closed", "burraco"])
def test_no_deal_that_was_really_played_is_refused(key):
    mode = rules.MODES[key]
    deal = rules.Deal.from_deck(mode, tuple(Random(key).sample(mode.pack, len(mode.pack))), players=4)
    while not deal.ended:
        deal, _moves = play_turn(deal, (), LEVELS["medium"])
        figures = [
            SideFigures(side.total - side.melded - side.held, side.melded + side.held, side.closing > 0)
            for side in rules.score_sheet(deal)
        ]
        check_deal(tuple(figures), mode)
        check_totals(rules.scores(deal), 1, mode)


def test_a_disputed_deal_comes_back_to_be_mended(ours, theirs):
    ours.enter()
    theirs.open().press("dispute")
    assert "Not confirmed by" in ours.open().page.text(".note")
    assert (theirs.page.value("base_1"), theirs.page.value("cards_0")) == ("100", "145")
    assert theirs.page.soup.select_one("[name=base_1_minus]").has_attr("checked")
    agree_on_a_deal(theirs, ours, cards_1="20")
    assert ours.page.text(".total") == "So far 445 −80"


def test_an_agreed_deal_changes_only_when_both_agree_again(ours, theirs):
    agree_on_a_deal(ours, theirs)
    ours.open(ours.open().page.soup.select_one(".match-sheet a")["href"]).enter(cards_0="155")
    assert "It changes a deal that was agreed" in theirs.open().page.text("#claim")
    assert theirs.page.text("#scorecard > table .total") == "So far 445 −90"
    assert theirs.press("confirm").page.text(".total") == "So far 455 −90"


def test_the_second_of_two_to_enter_sees_both_sets_of_figures(ours, theirs):
    ours.enter()
    theirs.enter(cards_1="60")
    assert theirs.status == 409
    assert theirs.page.text("#claim .won") == "Deal 1 445 −90"
    assert theirs.page.value("cards_1") == "60"

    theirs.enter(cards_1="60")
    assert "changed before your answer" in ours.press("confirm").refusal
    assert ours.page.text("#claim .won") == "Deal 1 445 −40"
    assert Scorecard.objects.get().agreed == {}


def test_the_same_figures_are_agreed_only_if_they_come_from_both_sides(tournament, ours, theirs):
    partner = Phone(tournament)
    ours.enter()
    assert partner.enter().page.text("#claim")
    assert theirs.enter().page.text(".total") == "So far 445 −90"
    assert not ours.press("confirm").refusal


def test_a_change_cannot_push_aside_the_next_deal(ours, theirs):
    agree_on_a_deal(ours, theirs)
    ours.open(f"{ours.address}&deal=1")
    theirs.enter(cards_0="5")
    assert "Answer that first" in ours.enter(cards_0="155").enter(cards_0="155").refusal
    assert ours.page.text("#claim .won") == "Deal 2 305 −90"


def test_both_sides_can_end_a_match_that_time_has_cut_short(ours, theirs):
    assert "Score the first deal" in ours.send({"step": "end", "version": 0, "side": 0}).refusal
    agree_on_a_deal(ours, theirs)
    ours.open().end_early()
    assert not table_one().is_over
    assert "It ends the match" in theirs.open().page.text("#claim")
    theirs.press("confirm")
    assert (table_one().scores, table_one().cut_short) == ([445, -90], True)


def test_a_page_from_the_last_round_cannot_write_into_the_next(tournament, ours):
    finish_round(tournament)
    start(tournament)
    assert "already has its result" in ours.enter().refusal
    assert ours.page.value("cards_0") == "145"
    assert not Scorecard.objects.exists()
    assert f"Round 2 has begun {table_one().first.name} Table 1 {table_one().second.name} Table 2" in ours.page.text()
    assert "Round 2" in ours.open(ours.code).page.text(".marquee")


def test_an_answer_that_comes_after_a_walkover_changes_nothing(ours, theirs):
    agree_on_a_deal(ours, theirs)
    ours.open().enter()
    theirs.open()
    score(table_one(), absent=[1])
    assert "already has its result" in theirs.press("confirm").refusal
    assert table_one().scores == []


def test_a_code_says_so_when_its_table_has_no_match(director):
    tournament = tournament_of(director, count=3, form="clubhouse")
    assert "has not begun" in Phone(tournament).page.text()
    rest = start(tournament).fixtures.get(second=None)
    assert "Nobody plays at this table" in Phone(tournament, table=3).page.text()
    resting = Phone(tournament, table=rest.table)
    assert "a rest" in resting.page.text()
    assert not resting.page.text("#deal")


def test_a_code_lasts_until_a_director_replaces_it(director, tournament, ours):
    address = f"/tournaments/{tournament.id}/codes/"
    assert ours.code in director.read(address)
    assert Member("Eve").client.get(address).status_code == 403
    assert Client().get(ours.code.replace(ours.code[-17:], ours.code[-17:].upper())).status_code == 303

    director.post(address, table=1)
    assert ours.code not in director.read(address)
    assert (ours.enter().status, ours.page.text("h1")) == (404, "This code does not work")


def test_a_key_stays_out_of_the_log(ours):
    record = logging.makeLogRecord({"msg": f"Not Found: {ours.address}"})
    assert RedactingFormatter().format(record) == "Not Found: /tournaments/score/[hidden]/1/"


def test_each_table_has_a_limit_of_its_own(tournament, ours, rate_limits, monkeypatch, time):
    monkeypatch.setattr(limits, "SCORES", replace(limits.SCORES, most=1))
    ours.enter(base_0="0")
    assert (ours.enter().status, ours.page.value("cards_0")) == (429, "145")
    assert Phone(tournament, table=2).enter().status == 200


def test_an_open_page_is_sent_again_only_when_it_has_changed(ours, theirs):
    stamp = ours.page.soup.select_one("#scorecard")["hx-vals"].split('"')[3]
    assert ours.client.get(ours.address, {"stamp": stamp}, HTTP_HX_REQUEST="true").status_code == 204
    theirs.enter()
    assert ours.client.get(ours.address, {"stamp": stamp}, HTTP_HX_REQUEST="true").status_code == 200
