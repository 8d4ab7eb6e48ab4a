"""What a computer says when it is asked why."""

import random
from dataclasses import replace

import pytest

from benchmarks import coach as proof
from buraco.bots.coach import Answer, Play, Standing, Verdict, review_decisions
from buraco.bots.coach.decisions import decisions_of_turn
from buraco.bots.coach.motives import motives
from buraco.rules import Record
from tests.buraco.bots.coach.test_coach import CLEAN_RUN, HAS_POT, OURS, POTS, THEIRS, TO_DRAW, moves
from tests.buraco.bots.support import every_table, position, redealt

OUR_RUN = {"ours": [CLEAN_RUN]}


def pile(cards):
    return TO_DRAW | {"pile": cards}


@pytest.mark.parametrize(
    ("mode", "hand", "table", "play", "words"),
    [
        ("open", "Kd 4c", TO_DRAW, "draw", "The pile was empty"),
        ("closed", "Kd 4c", pile("9h"), "draw", "did not let me take the pile"),
        ("closed", "8h JK Kd 4c", pile("9h"), "draw", "would have used up a wild card"),
        ("closed", "8h 7h Kd 4c", pile("9h"), "draw", "could have taken the pile by playing 9♥"),
        ("open", "8h Kd", pile("9h 4c"), "draw", "could have used 9♥ from the pile"),
        ("open", "9s Kd", pile("9h 4c"), "draw", "nothing in the pile fitted"),
        ("open", "Kd 9c", OURS | pile("9h 4c"), "take", "could make a run with 9♥"),
        ("open", "Kd 9c", OUR_RUN | pile("Ts 4c"), "take", "could add 10♠"),
        ("open", "Kd 9c", pile("2h 4c"), "take", "it had a wild card"),
        ("open", "Kd 5c", pile("9h 4c"), "take", "cards that go with 4♣"),
        ("open", "Kd 9c", THEIRS | pile("9h"), "take", "kept 9♥ from the other side"),
        ("open", "Kd 9c", pile("9h 4c"), "take", "more cards to build with"),
        ("closed", "2d Kd 9c", OURS | pile("Th"), "take add 0 2d", "That put a wild card on the clean 3♥"),
        ("open", "Ts Kd", OUR_RUN | HAS_POT, "add 0 Ts, discard Kd", "to close the deal, which earns 100 points"),
        ("open", "9h Kd", OURS | POTS, "add 0 9h, discard Kd", "to pick up the pot"),
        ("open", "9h Kd 4c", OURS, "add 0 9h, discard Kd", "earned 200 points in bonuses"),
        ("open", "Ts Kd 5c 9h", OUR_RUN | POTS, "add 0 Ts, discard Kd", "10 points. That left me 2 cards from the pot"),
        ("open", "4c 5c 2d Kd 9s", {}, "discard Kd", "since that would have used up a wild card"),
        ("open", "4c 5c 6c Kd 9s", {}, "discard Kd", "could have put down 4♣ 5♣ 6♣"),
        ("open", "Js Kd", {"ours": ["8s 9s Ts"]} | HAS_POT, "discard Kd", "put down J♠, since my side could not close"),
        ("open", "2d Kd 9s", {}, "discard 2d", "though it is a wild card"),
        ("open", "9h Kd Qd", THEIRS, "discard 9h", "7♥ 8♥. I had no card that was both useless to me and safe"),
        ("open", "Qd Kd 4c", {}, "discard Kd", "though it went with Q♦"),
        ("closed", "Ks Ks 4c", {}, "discard Ks", "broke up a pair"),
        ("open", "Ks Ks 4c", {}, "discard Ks", "I had two of them"),
        ("open", "Jd Kd 4c", {}, "discard Kd", "a card in between to go with J♦"),
        ("open", "6s Kd 9c", {"ours": ["2s 3s 4s"]}, "discard Kd", "could have put down 6♠"),
        ("open", "Ad 4c 9s", {"stock": "3c"}, "discard Ad", "The end was near"),
        ("open", "Kd 4c", THEIRS, "discard Kd", "fitted none of their melds"),
    ],
)
def test_it_says_what_the_play_was_good_for(mode, hand, table, play, words):
    deal = position(mode, hand, **table)
    assert Record(deal, moves(play)).replay().refused is None
    assert words in " ".join(motives(moves(play), deal))


def test_it_makes_no_excuse_for_feeding_when_it_held_a_spare_card():
    assert motives(["discard 9h"], position("open", "9h Kd 4c", **THEIRS))[-1].endswith("6♥ 7♥ 8♥.")


@every_table
def test_no_answer_rests_on_a_hidden_card(mode, players):
    game = proof.PlayedDeal.played("easy", proof.shuffled(mode, players, "why"))
    record = Record(game.deals[0], tuple(map(str, game.moves)))
    for first in list(game.turns())[::5]:
        for decision in decisions_of_turn(record, first):
            deal, played = game.deals[decision.at], tuple(map(str, decision.moves))
            assert motives(played, deal) == motives(played, redealt(deal, random.Random(0)))


def test_it_owns_up_to_a_mistake():
    deal = position("open", "Kd 9c 4d Qs", **OURS, **pile("9h"))
    draw, _unfinished = review_decisions(Record(deal, ("draw",)), 0)
    answer = Answer.of(draw, deal)
    assert (answer.standing, answer.other.moves) == (Standing.MISTAKE, ("take",))
    assert answer.admission.endswith("better:")


@pytest.mark.parametrize(
    ("chance", "standing", "words"), [(0.495, Standing.CLOSE, "about as good"), (0.47, Standing.BEST, "nothing better")]
)
def test_it_says_when_it_was_a_close_call(chance, standing, words):
    plays = (Play(("discard Kd",), 0.5, 0, True, True), Play(("discard 9c",), chance, 0, False, True))
    verdict = Verdict(0.5, 0, 0, False, 0, ("discard Kd",), (), "nothing-better", plays)
    answer = Answer.of(verdict, position("open", "Kd 9c"))
    assert answer.standing is standing
    assert words in answer.admission
    assert Answer.of(replace(verdict, plays=plays[:1]), position("open", "Kd 9c")).admission == ""
