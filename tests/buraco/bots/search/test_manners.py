"""The manners of the levels that search, each from a set position."""

import pytest

from buraco.bots import LEVELS, Match, play_turn
from buraco.rules import MODES, Ending, Length, Run, parse_move
from tests.buraco.bots.support import POT, position, turn

CLEAN_RUN = "3s 4s 5s 6s 7s 8s 9s"
POTS_TAKEN = {"pot_taken": [True, True]}
ELEVEN = "Ah Ah Kh Qh Jh Th 3h 3h 6h 7h Ks"

pytestmark = pytest.mark.parametrize("level", ["hard", "expert"])
classic_modes = pytest.mark.parametrize("mode", [key for key, mode in MODES.items() if mode.closing_run])


@pytest.mark.parametrize("mode", MODES)
def test_a_wild_is_not_discarded(level, mode):
    after, moves = turn(level, position(mode, "2h 4s 9h Ks 7c"))
    assert not after.pile[-1].can_be_wild, moves


@classic_modes
def test_a_plain_card_is_kept_back_so_that_a_wild_need_not_be_discarded(level, mode):
    after, moves = turn(level, position(mode, "2h 2d 7s", ours=["4s 5s 6s"], **POTS_TAKEN))
    assert not after.pile[-1].can_be_wild, moves


@classic_modes
def test_an_opponent_s_run_is_not_fed(level, mode):
    after, moves = turn(level, position(mode, "Ts 4h 8c Kd", theirs=["4s 5s 6s 7s 8s 9s"]))
    assert after.pile[-1] != "Ts", moves


@classic_modes
def test_a_clean_run_is_not_dirtied_for_nothing(level, mode):
    deal = position(mode, "2h 2d 2c 4h 8c Kd", ours=[CLEAN_RUN])
    after, moves = turn(level, deal)
    assert after.melds[0][0].run(deal.mode) is Run.CLEAN, moves


@classic_modes
def test_a_wild_is_spent_to_reach_the_pot(level, mode):
    after, moves = turn(level, position(mode, "", hands=["5h 6h 2c Ks", "Ah Kh Qh"], ours=["4s 5s 6s"], pots=[POT]))
    assert after.pot_taken[0], moves


@classic_modes
def test_a_side_that_leads_closes(level, mode):
    deal = position(mode, "", hands=["Ts Js Qs Kd", ELEVEN], ours=[CLEAN_RUN], theirs=["4h 5h 6h 7h 8h"], **POTS_TAKEN)
    after, moves = turn(level, deal)
    assert after.ended is Ending.CLOSED, moves


@classic_modes
def test_a_side_does_not_close_into_a_loss(level, mode):
    ours, theirs = [CLEAN_RUN, "4c 5c 6c 7c 8c 9c"], ["3h 4h 5h 6h 7h 8h 9h", "3d 4d 5d 6d 7d 8d 9d", "Jd Qd Kd"]
    deal = position(mode, "", hands=["Ts Js 4h", "Ah Kh Qh Jh 3c 6s"], ours=ours, theirs=theirs, **POTS_TAKEN)
    after, moves = turn(level, deal)
    assert not after.ended, moves


@classic_modes
@pytest.mark.parametrize(("partner", "closes"), [("Kc", True), (f"{ELEVEN} As As Ad Ac Kc Qc Jc Tc Qd Jd Td", False)])
def test_a_side_does_not_close_on_a_partner_s_large_hand(level, mode, partner, closes):
    hands = ["Ts Js 4h", "3c 9h 5d 7d", partner, "4d 8d 6c 9c"]
    deal = position(mode, "", hands=hands, ours=[CLEAN_RUN], theirs=["3s 4s 5s 6s 7s 8s 9s Ts"], **POTS_TAKEN)
    after, moves = turn(level, deal)
    assert bool(after.ended) is closes, moves


@classic_modes
def test_points_are_shed_as_the_stock_ends(level, mode):
    after, moves = turn(level, position(mode, "Qs Ks 2c As 4h 7d Kc", stock=""))
    assert sorted(after.hands[0]) == ["4h", "7d"], moves


def test_quick_lays_everything_on_the_last_turn_that_can_meld(level):
    deal = position("quick", "3s 3h 3d Ks Kd JK As 2c 2d 9s 4c", ours=["9h 9d 9c"], stock="5c 6c 7c 8c")
    after, moves = turn(level, deal)
    assert (after.hands[0], moves[-1]) == ((), "discard 4c")


@classic_modes
@pytest.mark.parametrize(("scores", "closes"), [((900, 900), True), ((600, 1150), False)])
def test_a_deal_is_not_won_at_the_cost_of_the_match(level, mode, scores, closes):
    ours = [CLEAN_RUN, "4c 5c 6c 7c 8c 9c"]
    deal = position(mode, "", hands=["Ts Js 4h", ELEVEN], ours=ours, theirs=["3d 4d 5d 6d 7d 8d 9d"], **POTS_TAKEN)
    after, moves = play_turn(deal, (), LEVELS[level], Match(Length(2), 1, scores))
    assert bool(after.ended) is closes, moves


@classic_modes
def test_a_deal_is_lost_to_win_the_match(level, mode):
    theirs = ["3h 4h 5h 6h 7h 8h 9h", "3d 4d 5d 6d 7d 8d 9d", "4c 5c 6c 7c 8c 9c"]
    deal = position(mode, "", hands=["Ts Js 4h", "Ah Kh Qh Jh 3c 6s"], ours=[CLEAN_RUN], theirs=theirs, **POTS_TAKEN)
    after, moves = play_turn(deal, (), LEVELS[level], Match(Length(2005), 2, (1800, 1500)))
    assert after.ended is Ending.CLOSED, moves


def after_swaps(swaps, pile):
    """Seat 0 is to draw, after this many turns that took the pile's one card and melded nothing."""
    hands = ["4c 6c 8c 4d Jd Qd 5h Jh 9h 3s Ts", ELEVEN]
    deal = position("open", "", hands=hands, pile=pile, phase="draw", idle_takes=swaps)
    history = [((swaps - turn) % 2, parse_move(move)) for turn in range(swaps) for move in ("take", f"discard {pile}")]
    return deal, history


@pytest.mark.parametrize("swaps", [2, 4, 6])
def test_the_seat_that_the_rules_would_make_draw_in_the_end_swaps_no_useless_card(level, swaps):
    _after, moves = turn(level, *after_swaps(swaps, "7s"))
    assert moves[0] == "draw"


def test_that_seat_still_takes_a_wild(level):
    _after, moves = turn(level, *after_swaps(2, "2s"))
    assert moves[0] == "take"
