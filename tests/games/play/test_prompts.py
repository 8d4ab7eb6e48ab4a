"""Marks, warnings and hints on the table."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from buraco import bots, rules
from games.computer.display import explain
from games.play.display.highlights import MeldMarks
from tests.support.arranging import POT
from tests.support.reading import Page

pytestmark = pytest.mark.django_db


def labels(page, selector):
    return [element["aria-label"] for element in page.soup.select(selector)]


def test_melds_say_which_cards_fit_and_cards_say_why_to_ask_before_discarding(player):
    page = player.start_at(hands=["8h 2c Kd", "Kh"], melds=[["5h 6h 7h", "3s 2d 5s"], []], phase="play")
    assert [meld["data-fits"] for meld in page.soup.select("button.meld")] == ["2c 8h", ""]
    assert {box["value"]: box.get("data-doubt") for box in page.soup.select(".hand input")} == {
        "8h": "fits",
        "Kd": None,
        "2c": "wild",
    }
    assert labels(page, ".meld .wild") == ["2 of diamonds, standing for 4 of spades"]
    assert player.send("discard", "2c").status_code == 303  # The asking is the browser's business.


@pytest.mark.parametrize("run", ["4h 5h 6h 7h 8h 9h Th", "2h 3h 4h 5h 6h 7h 8h", "Ks Ks Kh Kh Kd Kd Kc"])
@pytest.mark.parametrize("top", ["", "3h", "JK", "Jh", "Kc"])
def test_the_marks_ask_about_exactly_the_legal_additions_that_dirty_a_run(run, top):
    mode, hand = rules.MODES["closed"], "Ah 2h 3h 9h Th Jh Qh 2s JK"
    position = {"hands": [hand, "4c"], "stock": "5c", "melds": [[run], []], "phase": "draw" if top else "play"}
    deal = replace(rules.from_position(mode, position), pile=rules.parse_cards(top))
    meld = deal.melds[0][0]
    marks = MeldMarks.of(meld, rules.view(deal, 0))
    for size in range(0 if top else 1, 5):
        for cards in combinations(sorted(deal.hand), size):
            if rules.can_extend(meld, deal.pile + cards, mode):
                is_risky = marks.dirties == "*" or bool(set(cards) & set(marks.dirties.split()))
                asks = is_risky and (" ".join(cards) or "-") not in marks.stays_clean.split(",")
                assert asks == bool(rules.extend(meld, deal.pile + cards, mode).wilds), cards


def test_sorting_is_remembered_and_keeps_the_selection(player):
    assert player.start_at(hands=["5h Ks 3h 5s", "Kh"]).hand == ["5s", "Ks", "3h", "5h"]
    page = Page(player.client.post(player.url, {"tool": "rank", "card": "Ks"}, follow=True).text)
    assert (page.hand, page.selected) == (["3h", "5s", "5h", "Ks"], ["Ks"])
    assert player.start_at(hands=["Ks 3h", "Kh"]).hand == ["3h", "Ks"]


def test_new_cards_and_the_others_latest_plays_are_marked(player):
    player.start_at(hands=["5s 9d", "8h Kc 4d"], melds=[[], ["5h 6h 7h"]], pile="Tc", stock="Qs 3s 4s Js", turn=1)
    player.game.seats.filter(number=1).update(level="medium")
    page = player.let_computers_play()
    assert labels(page, ".theirs [data-step]") == ["8 of hearts, just played"]
    assert page.soup.select(".pile [data-step]") == page.soup.select(".pile .card")[-1:]
    assert len(player.press("draw").soup.select(".fresh")) == 1


@pytest.mark.parametrize(
    ("mode", "position", "warning"),
    [
        ("open", {"stock": "Qs Js 3s 4s 9s"}, ""),
        ("open", {"stock": "Qs Js", "pots": [POT]}, ""),
        ("open", {"stock": "Qs Js"}, "2 cards are left in the stock, and then the deal ends."),
        ("open", {"stock": "", "phase": "play"}, "The stock is empty: the deal ends with your discard."),
        ("quick", {"stock": "Qs Js 3s 4s 9s 8s 7s 6s"}, ""),
        ("quick", {"stock": "Qs Js 3s 4s 9s 8s"}, "This is your last turn to meld."),
        ("quick", {"stock": "Qs Js", "phase": "play"}, "This is your last turn to meld."),
    ],
)
def test_the_table_warns_when_the_deal_is_about_to_end(player, mode, position, warning):
    assert player.start_at(mode, hands=["5s 9d", "Kh"], **position).text(".warning") == warning


def test_quicks_final_draw_is_made_at_once(player):
    player.start_at("quick", hands=["5s 9d", "Kh"], stock="Qs Js", phase="play")
    assert player.press("discard", "9d").sheet()["Cards left in hand"] == [-5, -30]


def test_the_table_says_what_is_needed_to_close(player):
    dirty_run = [["3h 4h 5h 6h 7h 8h JK"], []]
    page = player.start_at("closed", hands=["5s", "Kh"], melds=dirty_run, pots=[POT])
    assert page.text(".ours .needs") == "Pot (not yet) Clean run (not yet)"
    page = player.start_at("closed-dirty", hands=["5s", "Kh"], melds=dirty_run, pot_taken=[True, True])
    assert page.text(".ours .needs") == "Pot (done) Run (done)"


def test_with_a_closed_pile_the_log_names_only_the_discards_since_your_last_turn(player):
    player.start_at("closed", hands=["5s 9d", "Kh 4c"], stock="Qs Jd 3s 8c 7h 6d")
    for discard in ("9d", "5s"):
        player.press("draw")
        player.press("discard", discard)
        page = player.let_computers_play()
    assert page.text(".log").count("discarded") == 1
    assert not {"9♦", "5♠"} & set(page.text().replace(".", " ").split())


def test_a_hint_selects_its_cards_says_why_and_plays_nothing(player):
    before = player.start_at(hands=["9h Kd 4c", "Kh"], melds=[["3h 4h 5h 6h 7h 8h"], []], pots=[POT], phase="play")
    page = Page(player.client.post(player.url, {"tool": "hint"}, follow=True).text)
    assert (
        page.text(".advice")
        == "Hint: Add 9♥ to the meld that begins 3♥ 4♥ 5♥. That earns a run bonus of 200 more points."
    )
    assert (page.selected, page.soup.select_one(".suggested")["value"], page.version) == (
        ["9h"],
        "add 0",
        before.version,
    )


@pytest.mark.parametrize("mode", rules.MODES.values(), ids=rules.MODES)
def test_every_move_of_a_deal_can_be_explained(mode):
    deal = rules.Deal.from_deck(mode, tuple(random.Random(4).sample(mode.pack, len(mode.pack))))
    while not deal.ended:
        question = bots.ask(deal)
        move = bots.LEVELS["medium"](question)
        assert explain(move, question.view).count(".") >= 2
        deal = rules.play(deal, move).deal


def test_options_are_saved_and_reach_the_page(client):
    assert Page(client.get("/").text).soup.body["class"] == ["ask-first", "shortcuts"]
    assert client.post("/settings/table/?next=/rules/", {"large_cards": "on", "sound": "on"})["location"] == "/rules/"
    assert Page(client.get("/").text).soup.body["class"] == ["large-cards", "sound"]
    assert client.post("/settings/table/?next=//elsewhere.example/")["location"] == "/settings/table/"


@pytest.mark.parametrize("mode", ["open", "closed"])
@pytest.mark.parametrize(("idle_takes", "may_take"), [(7, True), (8, False)])
def test_after_eight_idle_takes_the_table_says_why_the_pile_is_not_offered(player, mode, idle_takes, may_take):
    page = player.start_at(mode, hands=["5s 9d", "Kh"], melds=[["5h 6h 7h"], []], pile="8h", idle_takes=idle_takes)
    assert (page.actions != ["draw"]) == may_take
    assert ("nothing melded, so you must draw" not in page.text(".warning")) == may_take
    assert ("Draw from the stock." not in page.text(".prompt")) == may_take


@pytest.mark.parametrize("meld", ["6h 7h 8h", "6h 7h 2h", "6h JK 8h", "Ah 2h 3h", "Qh Kh Ah", "Ks Kh 2d"])
@pytest.mark.parametrize("top", ["Jh", "3h", "9h", "Ah", "2h", "JK", "Kc"])
def test_a_meld_lights_up_for_every_selection_that_takes_a_closed_pile(meld, top):
    mode, hand = rules.MODES["closed"], "4h 5h 7h 9h Th Qh Kd 2s"
    deal = rules.from_position(mode, {"hands": [hand, "4c"], "stock": "5c", "melds": [[meld], []], "pile": top})
    meld = deal.melds[0][0]
    marks = [set(mark.split("+")) for mark in MeldMarks.of(meld, rules.view(deal, 0)).fits.split()]
    assert ({"-"} in marks) == rules.can_extend(meld, deal.pile, mode)
    assert all(rules.can_extend(meld, (*deal.pile, *map(rules.Card, mark - {"-"})), mode) for mark in marks)
    for size in range(1, 5):
        for cards in combinations(deal.hand, size):
            if rules.can_extend(meld, deal.pile + cards, mode):
                assert any(mark <= set(cards) for mark in marks), cards


def test_the_address_of_a_hint_gives_the_plain_table_after_a_move(player):
    player.start_at(hands=["9h Kd 4c", "Kh"], melds=[["3h 4h 5h 6h 7h 8h"], []], pots=[POT], phase="play")
    address = player.client.post(player.url, {"tool": "hint"})["location"]
    assert Page(player.client.get(address).text).selected == ["9h"]
    player.press("add 0", "9h")
    page = Page(player.client.get(address).text)
    assert (page.text(".advice"), page.selected, sorted(page.hand)) == ("", [], ["4c", "Kd"])
