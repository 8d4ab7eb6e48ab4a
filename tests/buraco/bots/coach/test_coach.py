"""The coach: what it may know, what it finds, and what it says."""

import json
import pickle
import random
import subprocess
import sys
from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks import coach as proof
from buraco.bots.coach import Verdict, explain, review_turn
from buraco.bots.coach.effects import Effect
from buraco.bots.coach.kinds import VerdictReason
from buraco.bots.coach.losses import Loss, bar_for
from buraco.bots.coach.reasons import reason_for
from buraco.rules import MODES, Action, EventKind, Record, is_legal, legal_moves, parse_move, play, view
from tests.buraco.bots.support import POT, every_table, position, redealt

CLEAN_RUN = "3s 4s 5s 6s 7s 8s 9s"
SIX_HEARTS = "3h 4h 5h 6h 7h 8h"
POTS = {"pots": [POT]}
HAS_POT = {"pot_taken": [True, True]}
TO_DRAW = {"phase": "draw"}


def moves(text):
    return tuple(text.split(", ")) if text else ()


def review(deal, text):
    return review_turn(Record(deal, moves(text)), 0)


def careless_record(mode, players):
    """Random legal moves, with an addition folded into the move before it wherever that is legal."""
    chance, start = random.Random(0), proof.shuffled(mode, players, "careless")
    deal, made = start, []
    while not deal.ended:
        legal = legal_moves(deal)
        move = chance.choice([move for move in legal if move.action is not Action.DISCARD] or legal)
        if move.cards and move.action is not Action.DISCARD:
            longer = (replace(move, cards=(*move.cards, card)) for card in deal.hand)
            move = next((other for other in longer if is_legal(deal, other)), move)
        made.append(str(move))
        deal = play(deal, move).deal
    return Record(start, tuple(made))


def deal_at(record, index):
    return replace(record, moves=record.moves[:index]).replay().deal


@every_table
def test_careless_turns_get_sound_verdicts(mode, players):
    record = careless_record(mode, players)
    starts = [index for index, move in enumerate(record.moves) if parse_move(move).action.begins_turn]
    for first in (starts[len(starts) * 3 // 4], starts[-1]):
        verdict = review_turn(record, first)
        before = deal_at(record, verdict.at)
        assert 0 <= verdict.chance <= 1
        assert 0 <= verdict.cost <= 1
        assert bool(verdict.better) == (verdict.cost > 0)
        assert record.moves[verdict.at :][: len(verdict.played)] == verdict.played
        assert before.turn == deal_at(record, first).turn
        better = Record(before, verdict.better).replay()
        assert better.refused is None
        foreseen = {event.kind for events in better.events[:-1] for event in events}
        assert foreseen <= {EventKind.LAID, EventKind.ADDED}
        assert "None" not in explain(verdict, before)


@pytest.mark.parametrize(("key", "players"), [("burraco", 2), ("closed", 4), ("quick", 2)])
def test_hidden_cards_never_change_a_verdict(key, players):
    game = proof.PlayedDeal.played("easy", proof.shuffled(MODES[key], players, "hidden"))
    turn = list(game.turns().values())[9]
    deal, made = turn.deals[0], tuple(map(str, turn.moves))
    drawn = deal.mode.cards_drawn
    other = redealt(replace(deal, stock=deal.stock[drawn:]), random.Random(0))
    other = replace(other, stock=deal.stock[:drawn] + other.stock)
    assert other.hands != deal.hands
    verdict = review_turn(Record(deal, made), 0)
    assert review_turn(Record(other, made), 0) == verdict
    before, other_before = (deal_at(Record(start, made), verdict.at) for start in (deal, other))
    assert explain(verdict, before) == explain(verdict, other_before)


def test_the_card_that_was_drawn_does_not_judge_the_draw():
    deal = position("open", "Kd 9c 4d Qs", ours=[SIX_HEARTS], pile="9h", **TO_DRAW)
    one, other = (review(start, "draw") for start in (deal, replace(deal, stock=deal.stock[::-1])))
    assert (one.is_mistake, one.better, one.reason) == (True, ("take",), "left-run")
    assert replace(other, chance=one.chance, luck=one.luck) == one


def test_the_order_and_grouping_of_melding_do_not_matter():
    deal = position("burraco", "9h Th 4c 5c 6c 7c Kd 9s", ours=[SIX_HEARTS])
    one = review(deal, "add 0 9h Th, meld 7c 6c 5c 4c, discard Kd")
    other = review(deal, "meld 4c 5c 6c, add 0 9h, add 1 7c, add 0 Th, discard Kd")
    assert not one.is_mistake
    assert not other.is_mistake
    assert one.chance == pytest.approx(other.chance, abs=0.05)


def test_a_blunder_with_the_pot_is_placed_after_the_pick_up():
    deal = position("open-dirty", "9h", ours=[SIX_HEARTS], theirs=[CLEAN_RUN], pots=["JK 3d 4c 7d 9d Qc"])
    verdict = review(deal, "add 0 9h, add 0 JK, discard 3d")
    assert (verdict.is_mistake, verdict.at, verdict.played) == (True, 1, ("add 0 JK", "discard 3d"))


def test_a_sure_win_is_never_a_mistake():
    verdict = review(position("open", "Ts Kd", ours=[CLEAN_RUN], **HAS_POT), "add 0 Ts, discard Kd")
    assert (verdict.chance, verdict.cost, verdict.is_mistake, verdict.better) == (1, 0, False, ())


def test_closing_to_lose_is_a_mistake():
    theirs = ["3d 4d 5d 6d 7d 8d 9d Td", "3c 4c 5c 6c 7c 8c 9c"]
    deal = position("open", "Ts Kd", ours=[CLEAN_RUN], theirs=theirs, stock="Js Qs Ks As 3h 4h 5h 6h 7h 8h", **HAS_POT)
    verdict = review(deal, "add 0 Ts, discard Kd")
    assert (verdict.chance, verdict.is_mistake, verdict.reason) == (0, True, "closed-early")


@pytest.mark.parametrize("made", ["draw", "draw, meld 4s 5s 6s", "draw, discard Ah", "draw, nonsense"])
def test_an_abandoned_turn_is_not_blamed_for_what_was_left_undone(made):
    verdict = review(position("open", "4s 5s 6s 7s Kd 9c", **TO_DRAW), made)
    assert (verdict.cost, verdict.better) == (0, ())
    assert 0 < verdict.chance < 1


@pytest.mark.parametrize("first", [-1, 1, 2])
def test_only_the_start_of_a_turn_can_be_reviewed(first):
    with pytest.raises(ValueError, match="No turn begins"):
        review_turn(Record(position("open", "4s Kd 9c", **TO_DRAW), moves("draw, discard Kd")), first)


@pytest.mark.parametrize(
    ("reason", "loss", "is_mistake"),
    [
        ("other-discard", Loss(0.05, 0.01), True),
        ("other-discard", Loss(0.05, 0.03), False),
        ("other-discard", Loss(0.02, 0.0001), False),
        ("fed-meld", Loss(0.02, 0.01), True),
        ("fed-meld", Loss(0.01, 0.01), False),
        ("discarded-wild", Loss(-0.002, 0.01), True),
        ("discarded-wild", Loss(-0.01, 0.01), False),
    ],
)
def test_the_plainer_a_fault_the_less_evidence_it_takes(reason, loss, is_mistake):
    assert loss.clears(bar_for(VerdictReason(reason))) is is_mistake


OURS, THEIRS, OUR_RUN = {"ours": [SIX_HEARTS]}, {"theirs": [SIX_HEARTS]}, {"ours": [CLEAN_RUN]}
LAST_CARD, NINE_ON_TOP = {"stock": "3c"}, TO_DRAW | {"pile": "9h"}
REASONS = [
    ("nothing-better", "open", "Kd 9c", {}, "discard Kd", "", "no better play"),
    ("left-run", "open", "Kd 9c", OURS | TO_DRAW | {"pile": "9h 4c"}, "draw", "take", "a run with 9♥"),
    ("left-fitting-card", "open", "Kd 9c", OUR_RUN | TO_DRAW | {"pile": "Ts 4c"}, "draw", "take", "added 10♠ to"),
    ("left-wild", "open", "Kd 9c", TO_DRAW | {"pile": "2h 4c"}, "draw", "take", "wild card"),
    ("left-their-card", "open", "Kd 9c", THEIRS | NINE_ON_TOP, "draw", "take", "left 9♥ there"),
    # The 9♥ lies buried.
    ("left-pile", "closed", "5c 6c Kd", OURS | TO_DRAW | {"pile": "9h 4c"}, "draw", "take meld 5c 6c", "take the"),
    ("took-pile", "open-dirty", "Kd 9c", TO_DRAW | {"pile": "4c"}, "take", "draw", "better to draw"),
    ("took-pile-with-wild", "closed", "5c JK Kd 9s", TO_DRAW | {"pile": "4c"}, "take meld 5c JK", "draw", "wild"),
    ("misplaced-top-card", "closed", "9c 9s 4d Kd", OURS | NINE_ON_TOP, "take meld 9c 9s", "take add 0", "9♥"),
    ("missed-close", "open", "Ts Kd", OUR_RUN | HAS_POT, "discard Kd", "add 0 Ts, discard Kd", "could have closed"),
    ("closed-early", "open", "Ts Kd", OUR_RUN | HAS_POT, "add 0 Ts, discard Kd", "discard Kd", "too soon"),
    ("missed-pot", "open", "9h Th", OURS | POTS, "discard Th", "add 0 9h Th", "loses 100 points"),
    ("rushed-pot", "open", "4s 5s 2d Kd", POTS, "meld 4s 5s 2d, discard Kd", "discard Kd", "could wait"),
    ("dirtied-run", "open", "2d Kd 9c", OUR_RUN, "add 0 2d, discard Kd", "discard Kd", "clean run dirty"),
    ("dirtied-six", "open", "2d Kd 9c", OURS, "add 0 2d, discard Kd", "discard Kd", "six clean cards"),
    ("missed-run", "open", "9h Kd 9c", OURS, "discard Kd", "add 0 9h, discard Kd", "200 more points"),
    ("spent-wild", "open", "4c 5c 2d Kd 9s", {}, "meld 4c 5c 2d, discard Kd", "discard Kd", "wild card too soon"),
    ("held-points", "open", "Ad 4c 9s", LAST_CARD, "discard 4c", "discard Ad", "could have kept only 15"),
    ("held-back", "open", "Ts Kd 9c", OUR_RUN, "discard Kd", "add 0 Ts, discard Kd", "put down 10♠ now"),
    ("melded-early", "open", "4c 5c 6c Kd 9s", {}, "meld 4c 5c 6c, discard Kd", "discard Kd", "4♣ 5♣ 6♣"),
    ("discarded-wild", "quick", "JK Kd 9c", {}, "discard JK", "discard Kd", "wild card, Joker"),
    ("fed-run", "open", "9h Kd 9c", THEIRS, "discard 9h", "discard Kd", "9♥, which the other side"),
    ("fed-needlessly", "open", "Ts Kd 9c", {"theirs": [CLEAN_RUN]}, "discard Ts", "discard Kd", "let go of K♦"),
    ("fed-meld", "open", "Ts Kd Qd", {"theirs": [CLEAN_RUN]}, "discard Ts", "discard Kd", "side’s 3♠ 4♠ 5♠"),
    ("discarded-fitting-card", "open", "Ts Kd 9c", OUR_RUN, "discard Ts", "discard Kd", "your own melds"),
    ("discarded-useful-card", "open", "8c Kd 9c", {}, "discard 8c", "discard Kd", "missed K♦ less"),
    # Nobody can take the pile.
    ("other-discard", "quick", "4s Kd 9c", {"theirs": ["4h 4h 4s"]}, "discard 4s", "discard Kd", "discarding K♦ did"),
    (
        "general",
        "closed",
        "4c 5c 6c 6s 6h Kd 9s",
        {},
        "meld 4c 5c 6c, discard Kd",
        "meld 6c 6s 6h, discard Kd",
        "No single reason",
    ),
]


@pytest.mark.parametrize(
    ("reason", "mode", "hand", "table", "played", "better", "words"), REASONS, ids=[row[0] for row in REASONS]
)
def test_reasons_and_their_words(reason, mode, hand, table, played, better, words):
    deal, plays = position(mode, hand, **table), (moves(played), moves(better))
    assert [Record(deal, made).replay().refused for made in plays] == [None, None]
    if better:
        assert reason_for(*(Effect.of(map(parse_move, made), view(deal, 0)) for made in plays)) == reason
    assert words in explain(Verdict(0.5, 0.1, 0.01, True, 0, *plays, reason), deal)


def test_every_reason_has_an_example():
    assert {row[0] for row in REASONS} == set(VerdictReason)


def test_a_stored_verdict_reads_back_even_with_an_unknown_reason():
    verdict = Verdict(0.5, 0.1, 0.01, True, 0, ("discard Kd",), ("discard 9c",), "from-the-future")
    assert json.loads(json.dumps(verdict.to_json())) == verdict.to_json()
    assert Verdict.from_json(verdict.to_json()) == pickle.loads(pickle.dumps(verdict)) == verdict
    assert explain(verdict, position("open", "Kd 9c")).startswith("No single reason")


def test_importing_the_coach_loads_no_kernel():
    code = "import sys, buraco.bots.coach; print({'numba', 'numpy', 'django'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_it_flags_most_planted_blunders():
    games = [
        proof.PlayedDeal.played("medium", proof.shuffled(mode, players, "plant"))
        for mode, players in proof.TABLES[2:10]
    ]
    flagged = [plant.is_flagged() for game in games for plant in proof.plants(game, random.Random(0))]
    assert len(flagged) >= 20
    assert fmean(flagged) >= 0.75


def test_it_ranks_the_levels():
    starts = [proof.shuffled(MODES["quick"], 2, f"rank/{number}") for number in range(4)]
    games = ([proof.PlayedDeal.played(level, start) for start in starts] for level in proof.RANKED)
    easy, medium, hard = (
        proof.mean_cost([game.review(first) for game in played for first in game.turns(0)]) for played in games
    )
    assert easy > medium > hard
