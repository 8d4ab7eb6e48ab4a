"""The coach under house rules."""

import pytest

from buraco.bots.coach import Verdict, explain, review_turn
from buraco.bots.coach.effects import Effect
from buraco.bots.coach.reasons import reason_for
from buraco.rules import Phase, Record, parse_move, view
from tests.buraco.bots.kernel.house_deals import every_seed, house_deal, random_moves
from tests.buraco.bots.support import POT, position

SIX_HEARTS = "3h 4h 5h 6h 7h 8h"
VULNERABLE = {"rules": {"opening": 75}, "vulnerable": (True, False)}


def reason(deal, played, better):
    return reason_for(*(Effect.of(map(parse_move, text.split(", ")), view(deal, 0)) for text in (played, better)))


@every_seed
def test_a_side_s_first_melds_and_the_last_turn_get_sound_verdicts(seed):
    states, moves = zip(*random_moves(house_deal(seed)), strict=True)
    record = Record(states[0], tuple(map(str, moves)))
    starts = [index for index, deal in enumerate(states) if deal.phase is Phase.DRAW]
    first_melds = [index for index in starts if not any(states[index].melds)][-1]
    for first in (first_melds, starts[-1]):
        verdict = review_turn(record, first)
        before = states[verdict.at]
        assert bool(verdict.better) == (verdict.cost > 0)
        assert Record(before, verdict.better).replay().refused is None
        assert "None" not in explain(verdict, before)


def test_an_opening_that_was_missed_is_shown_as_one_move():
    deal = position("closed", "Ac As Ad Ks Kc Kd 4d 9d", stock="", **VULNERABLE)
    verdict = review_turn(Record(deal, ("discard 9d",)), 0)
    assert verdict.is_mistake
    assert len(parse_move(verdict.better[0]).groups) == 2


def test_several_melds_at_once_have_the_effect_of_one_after_another():
    seen = view(position("closed", "Ac As Ad Ks Kc Kd 4d 9d"), 0)
    together = Effect.of([parse_move("meld Ac As Ad + Ks Kc Kd")], seen)
    assert together == Effect.of([parse_move("meld Ac As Ad"), parse_move("meld Ks Kc Kd")], seen)


@pytest.mark.parametrize(
    ("stock_end", "stock", "expected"),
    [("refill", "", "fed-run"), ("stop", "", "other-discard"), ("two-left", "3c 4c", "other-discard")],
)
def test_a_discard_that_ends_the_deal_feeds_nobody(stock_end, stock, expected):
    deal = position("open", "9h Kd 9c", theirs=[SIX_HEARTS], stock=stock, pots=[POT], rules={"stock_end": stock_end})
    assert reason(deal, "discard 9h", "discard Kd") == expected


def test_a_card_left_in_a_pile_that_obliges_a_meld_is_left_to_the_other_side():
    deal = position("open", "4c 5c 6c Kd", theirs=[SIX_HEARTS], phase="draw", pile="9h", rules={"pile": "open-meld"})
    assert reason(deal, "draw", "take") == "left-their-card"


def test_a_missed_pot_is_not_said_to_cost_points_that_may_be_waived():
    deal = position("open", "9h Th", ours=[SIX_HEARTS], pots=[POT], rules={"no_pot": "unless-neither"})
    verdict = Verdict(0.5, 0.1, 0.01, True, 0, ("discard Th",), ("add 0 9h Th",), "missed-pot")
    assert explain(verdict, deal).endswith("If only the other side takes one, you lose 100 points.")
