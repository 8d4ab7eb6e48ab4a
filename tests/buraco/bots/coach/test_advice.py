"""The best three plays, the size and price of advice, and the causes of a swing."""

from dataclasses import replace

import pytest

from buraco.bots.coach import MistakeKind, Play, Size, Verdict, drawbacks, explain, gain_in_words, review_turn, swing
from buraco.bots.coach.decisions import decisions_of_turn
from buraco.bots.coach.effects import Effect
from buraco.bots.coach.kinds import VerdictReason
from buraco.bots.coach.reasons import reason_to_give
from buraco.rules import MODES, Deal, Record, parse_move, view, with_switches
from tests.buraco.bots.coach.test_coach import CLEAN_RUN, HAS_POT, SIX_HEARTS, TO_DRAW, moves, review
from tests.buraco.bots.support import position

FOUR_HEARTS = "5h 6h 7h 8h"


def mistake(cost, chances=(0.5, 0.5), leads=(0, 0), better="discard 9c"):
    plays = (
        Play(moves(better), chances[0], leads[0], is_played=False, is_sound=True),
        Play(("discard Kd",), chances[1], leads[1], is_played=True, is_sound=False),
    )
    return Verdict(chances[1], cost, 0.005, True, 0, ("discard Kd",), moves(better), "other-discard", plays)


def test_a_turn_has_its_best_three_plays_and_then_the_one_made():
    verdict = review(position("burraco", "JK Kd 9c 4h 6s Qs", theirs=[SIX_HEARTS]), "discard JK")
    assert [play.is_played for play in verdict.plays] == [False, False, False, True]
    assert [play.is_sound for play in verdict.plays[::3]] == [True, False]
    assert (verdict.plays[0].moves, verdict.plays[3].chance) == (verdict.better, verdict.chance)
    assert len({play.moves for play in verdict.plays}) == 4
    assert verdict.kind is MistakeKind.WILDS
    assert Verdict.from_json(verdict.to_json()) == verdict


@pytest.mark.parametrize("thrown", ["Kd", "4c", "Qs"])
def test_it_does_not_advise_feeding_while_a_safe_card_is_held(thrown):
    verdict = review(position("open", "9h Kd 4c Qs", theirs=[FOUR_HEARTS]), f"discard {thrown}")
    assert verdict.plays[0].moves != ("discard 9h",)
    assert not any(play.is_sound for play in verdict.plays if play.moves == ("discard 9h",))


@pytest.mark.parametrize(
    ("mode", "hand", "table", "play", "words"),
    [
        ("open", "9h Kd 4c", {"theirs": [FOUR_HEARTS]}, "discard 9h", "9♥ fits the other side’s 5♥ 6♥ 7♥ 8♥."),
        ("open", "2d Kd 4c", {"ours": [SIX_HEARTS]}, "add 0 2d, discard Kd", "on the clean 3♥ 4♥ 5♥ 6♥ 7♥ 8♥."),
        ("open", "2d Kd 4c", {"ours": [f"{CLEAN_RUN} Ts"]}, "add 0 2d, discard Kd", "on the clean 3♠ 4♠ … 9♠ 10♠."),
        ("open", "2d Kd 4c", {}, "discard 2d", "a wild card, 2♦."),
        ("open", "Ts Kd 4c", {"ours": [CLEAN_RUN]}, "discard Ts", "10♠, which fits a meld on its own side."),
        ("open", "Ad Kd 4c", {}, "discard Kd", "breaks up K♦ A♦."),
        ("open", "As As Ks 4c", {}, "discard Ks", "breaks up K♠ A♠."),
        ("closed", "Ks Ks Qs 4c", {}, "discard Ks", "breaks up K♠ K♠."),
        ("open", "2d Kd 4c", {"ours": [FOUR_HEARTS]}, "add 0 2d, discard Kd", "uses up a wild card."),
        (
            "open",
            "As As Ks Ks Qs Qs Js Js Ts 9s 4c",
            {"stock": "3c"},
            "discard 4c",
            "with the end near.",
        ),
        ("closed", "Ks Kd 4c", {}, "discard Kd", "breaks up K♦ K♠."),
        ("open", "Kd 4c", TO_DRAW | {"pile": "7s"}, "draw", "leaves 7♠ in the pile."),
        ("open", "Kd 4c", TO_DRAW | {"pile": "7s Qh"}, "draw", "a pile of 2 cards for others to take."),
        ("open", "Kd 4c", TO_DRAW | {"pile": "9h 7s", "theirs": [FOUR_HEARTS]}, "draw", "for the other side’s melds."),
    ],
)
def test_advice_names_its_visible_cost(mode, hand, table, play, words):
    deal = position(mode, hand, **table)
    (sentence,) = drawbacks(moves(play), deal)
    assert sentence.endswith(words)
    verdict = replace(mistake(0.1, better=play), played=(), reason="general")
    assert explain(verdict, deal).endswith(f"The better play has a price. {sentence}")


@pytest.mark.parametrize(
    ("also_better", "reason"), [("discard 9s", "melded-early"), ("meld 4c 5c 6c, discard 9s", "other-discard")]
)
def test_a_melding_is_not_blamed_if_it_does_well_with_another_discard(also_better, reason):
    seen = view(position("open", "4c 5c 6c Kd 9s 4h"), 0)
    plays = ("meld 4c 5c 6c, discard Kd", "discard 4h", also_better)
    played, better, other = (Effect.of(map(parse_move, moves(play)), seen) for play in plays)
    assert reason_to_give(played, better, [better, other]) == reason


def test_one_of_two_copies_breaks_up_no_sequence():
    assert drawbacks(moves("discard 4h"), position("open", "3h 4h 4h 5h Kd")) == []


@pytest.mark.parametrize(
    ("mode", "hand", "table", "play"),
    [
        ("open", "Ks Kd 4c", {}, "discard Kd"),  # Open has no sets.
        ("open", "2h Kd 4c", {"ours": [SIX_HEARTS]}, "add 0 2h, discard Kd"),  # The 2 is natural there.
        ("open", "9h", {"ours": [CLEAN_RUN], "theirs": [FOUR_HEARTS], **HAS_POT}, "discard 9h"),
        ("closed", "Kd 4c", TO_DRAW | {"pile": "7s"}, "draw"),
        ("quick", "4s Kd 9c", {"theirs": ["4h 4h 4s"]}, "discard 4s"),
    ],
)
def test_no_cost_is_named_that_the_rules_rule_out(mode, hand, table, play):
    assert drawbacks(moves(play), position(mode, hand, **table)) == []


@pytest.mark.parametrize(
    ("verdict", "label", "gain"),
    [
        (mistake(0.002), "A little better:", "Your play cost next to nothing this time, but it gained nothing either."),
        (mistake(0.02, (0.52, 0.5)), "A little better:", "Your play cost about 2 wins in 100 deals."),
        (mistake(0.07, (0.57, 0.5), (60, 0)), "Better:", "Your play cost about 7 wins in 100 deals."),
        (mistake(0.45, (0.8, 0.5), (900, -300)), "Much better:", "Your play cost about 30 wins in 100 deals."),
        (mistake(0.06, (0.99, 0.99), (702, 500)), "Better:", "the chance of winning, but cost about 200 points."),
        (
            mistake(0.06, (0.99, 0.97), (650, 500)),
            "Better:",
            "Your play cost about 150 points, and 2 wins in 100 deals.",
        ),
    ],
)
def test_the_words_match_the_size_of_the_gain(verdict, label, gain):
    assert verdict.size.better_label == label
    assert gain_in_words(verdict).endswith(gain)
    assert verdict.is_puzzle is (verdict.size is not Size.SMALL)


def test_a_lead_within_the_noise_is_a_close_call():
    verdict = replace(mistake(0.02, (0.52, 0.5)), is_mistake=False)
    assert (verdict.size, verdict.kind, gain_in_words(verdict)) == (Size.NONE, None, "")
    assert explain(verdict, position("open", "Kd 9c")).startswith("It was a close call.")


def test_every_reason_that_names_a_fault_has_a_kind():
    unsorted = {reason for reason in VerdictReason if MistakeKind.of(reason) is MistakeKind.OTHER}
    assert unsorted == {VerdictReason.NOTHING_BETTER, VerdictReason.GENERAL}


def test_a_verdict_of_the_first_release_still_reads():
    stored = {"chance": 0.4, "cost": 0.08, "error": 0.01, "is_mistake": True, "at": 0}
    verdict = Verdict.from_json(
        stored | {"played": ["discard 2d"], "better": ["discard 9c"], "reason": "discarded-wild"}
    )
    assert (verdict.kind, verdict.is_puzzle, swing(None, verdict)) == (MistakeKind.WILDS, False, None)
    assert gain_in_words(verdict) == "Your play cost about 8 wins in 100 deals."


def test_a_draw_counts_as_luck_and_a_mistake_as_a_choice():
    table = {"ours": [CLEAN_RUN], "theirs": [SIX_HEARTS, "Qd Kd Ad"], "stock": "Ts 3c 4c 5c 6c 7c 8c 9c Tc Jc"}
    deal = position("open", "Kd", **table, **TO_DRAW, **HAS_POT)
    closed, wasted = (review(deal, f"draw, {rest}") for rest in ("add 0 Ts, discard Kd", "discard Ts"))
    assert (closed.chance_lost, closed.luck) == (0, pytest.approx(1 - closed.chance_before, abs=0.01))
    assert closed.luck > 0.05
    assert wasted.luck == pytest.approx(closed.luck, abs=0.01)
    assert wasted.chance_lost == pytest.approx(1 - wasted.chance, abs=0.01)


@pytest.mark.parametrize(
    ("start", "lost", "luck", "after", "words"),
    [
        (0.5, 0.0, 0.0, 0.55, None),
        (0.5, 0.25, 0.05, 0.3, "fell from 50% to 30%. That was mostly your choice"),
        (0.5, 0.03, -0.17, 0.3, "mostly luck: you did not pick up"),
        (0.5, 0.03, 0.33, 0.8, "rose from 50% to 80%. That was mostly luck: you picked up good cards"),
        (0.25, 0.04, 0.0, 0.21, "mostly luck: the play since your last turn went against you"),
        (0.5, 0.0, 0.0, 0.75, "your own play"),
        (0.5, 0.0, 0.0, 0.25, None),  # Only the estimate changed.
    ],
)
def test_the_largest_part_of_a_big_swing_is_named(start, lost, luck, after, words):
    previous = mistake(0.1)
    found = swing(previous, replace(previous, chance=after, chance_before=start, chance_lost=lost, luck=luck))
    if words is None:
        assert found is None
    else:
        assert words in found.text
        assert found.is_luck is ("luck" in words)


def test_decisions_before_a_given_move_are_passed_over():
    deal = position("open", "Kd 9c 4d Qs", ours=[SIX_HEARTS], pile="9h", stock="6s 3c 4c 5c 6c 7c", **TO_DRAW)
    record = Record(deal, moves("draw, discard Kd"))
    assert review_turn(record, 0).reason == "left-run"
    assert review_turn(record, 0, since=1).at == 1
    with pytest.raises(ValueError, match="no decision from move 2"):
        review_turn(record, 0, since=2)


def test_it_remembers_who_took_the_up_card():
    mode = with_switches(MODES["burraco"], {"up_card": True})
    cards = tuple(mode.pack)
    start = Deal.from_deck(mode, cards, 2)
    (up_card,) = start.pile
    spare = next(card for card in start.hand if card is not up_card)
    record = Record(start, ("take", f"discard {spare}", "draw"), cards)
    assert next(decisions_of_turn(record, 2)).knowledge.shown[0] == (up_card,)
