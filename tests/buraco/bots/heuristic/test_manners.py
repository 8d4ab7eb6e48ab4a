"""Set positions in which a person would raise an eyebrow at any other play."""

import pytest

from buraco.bots import LEVELS, Match, ask, play_turn
from buraco.rules import MODES, Ending, Length, Pile, Run, parse_move
from tests.buraco.bots.support import POT, both_levels, position, turn

CLEAN_RUN = "3s 4s 5s 6s 7s 8s 9s"
POTS_TAKEN = {"pot_taken": [True, True]}

classic_modes = pytest.mark.parametrize("mode", [key for key, mode in MODES.items() if mode.closing_run])
open_modes = pytest.mark.parametrize("mode", [key for key, mode in MODES.items() if mode.pile is Pile.OPEN])


@both_levels
@pytest.mark.parametrize("mode", MODES)
def test_a_wild_is_not_discarded(level, mode):
    after, _moves = turn(level, position(mode, "2h 4s 9h Ks 7c"))
    assert not after.pile[-1].can_be_wild


@both_levels
@classic_modes
def test_a_sequence_is_laid_whole(level, mode):
    after, _moves = turn(level, position(mode, "7s 4s 6s 5s 8s 9h 3h Kc Jd 6d", pots=[POT]))
    assert [str(meld) for meld in after.melds[0]] == ["4s 5s 6s 7s 8s"]


@classic_modes
def test_medium_does_not_feed_a_run(mode):
    after, _moves = turn("medium", position(mode, "Ts 4h 8c Kd", theirs=["4s 5s 6s 7s 8s 9s"]))
    assert after.pile[-1] != "Ts"


@both_levels
@classic_modes
def test_a_clean_run_is_not_dirtied_for_nothing(level, mode):
    deal = position(mode, "2h 2d 2c 4h 8c Kd", ours=[CLEAN_RUN])
    assert turn(level, deal)[0].melds[0][0].run(deal.mode) is Run.CLEAN


@both_levels
@pytest.mark.parametrize("mode", ["open", "closed", "closed-wtcc"])
def test_the_only_start_on_a_clean_run_stays_clean(level, mode):
    after, _moves = turn(level, position(mode, "2h 4h 8c Kd Jc", ours=["4s 5s 6s 7s 8s 9s"], **POTS_TAKEN))
    assert not after.melds[0][0].wilds


@pytest.mark.parametrize("mode", ["open-dirty", "closed-dirty", "burraco"])
def test_medium_completes_a_run_with_a_wild_where_any_run_closes(mode):
    deal = position(mode, "JK 4h 8c Kd Jc", ours=["4s 5s 6s 7s 8s 9s"], **POTS_TAKEN)
    assert turn("medium", deal)[0].melds[0][0].run(deal.mode)


@classic_modes
def test_medium_spends_a_wild_to_reach_the_pot(mode):
    after, _moves = turn("medium", position(mode, "5h 6h 2c Ks", ours=["4s 5s 6s"], pots=[POT]))
    assert after.pot_taken[0]


@both_levels
@classic_modes
def test_a_side_that_leads_closes(level, mode):
    after, _moves = turn(level, position(mode, "Ts Js Qs Kd", ours=[CLEAN_RUN], **POTS_TAKEN))
    assert after.ended is Ending.CLOSED


@both_levels
@classic_modes
def test_a_hand_of_wilds_is_melded_and_not_thrown_away(level, mode):
    after, moves = turn(level, position(mode, "2h 2d 2c 7s", ours=["4s 5s 6s", "9h Th Jh", "Jd Qd Kd"], pots=[POT]))
    assert after.pot_taken[0], moves
    assert not any(card.can_be_wild for card in after.pile)


@classic_modes
def test_medium_closes_without_dirtying_a_run_where_it_can(mode):
    deal = position(mode, "2h Kd", ours=[CLEAN_RUN, "3h 4h 5h 6h 7h 8h 9h 2d", "8c 9c Tc Jc Qc Kc Ac"], **POTS_TAKEN)
    after, _moves = turn("medium", deal)
    assert after.ended is Ending.CLOSED
    assert after.melds[0][0].run(deal.mode) is after.melds[0][2].run(deal.mode) is Run.CLEAN


@classic_modes
def test_medium_does_not_close_into_a_loss(mode):
    royal = "Ad 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd"
    after, _moves = turn("medium", position(mode, "Ts Js 4h", ours=[CLEAN_RUN], theirs=[royal], **POTS_TAKEN))
    assert not after.ended


@classic_modes
def test_medium_does_not_close_into_a_lost_match(mode):
    deal = position(mode, "Ts Js Qs Kd", ours=[CLEAN_RUN], **POTS_TAKEN)
    assert not play_turn(deal, (), LEVELS["medium"], Match(Length(2), 1, (0, 600)))[0].ended


@both_levels
@classic_modes
def test_points_are_shed_on_the_last_turn(level, mode):
    after, moves = turn(level, position(mode, "Qs Ks 2c As 4h 7d Kc", stock="3c"))
    assert sorted(after.hands[0]) == ["4h", "7d"], moves


@both_levels
def test_quick_lays_everything_on_the_last_turn_that_can_meld(level):
    deal = position("quick", "3s 3h 3d Ks Kd JK As 2c 2d 9s 4c", ours=["9h 9d 9c"], stock="5c 6c 7c 8c")
    after, moves = turn(level, deal)
    assert (after.hands[0], moves[-1]) == ((), "discard 4c")


@open_modes
def test_medium_takes_a_pile_that_completes_a_run(mode):
    deal = position(mode, "4h 8c Kd Jc", ours=["4s 5s 6s 7s 8s"], pile="9s Ts", phase="draw")
    assert turn("medium", deal)[1][0] == "take"


def test_medium_remembers_what_a_closed_pile_holds():
    deal = position("closed-dirty", "9h JK 4c Kd 6d", ours=["4s 5s 6s"], pile="7s 8s 2d 8h", phase="draw")
    history = [(seat % 2, parse_move(f"discard {card}")) for seat, card in enumerate(deal.pile)]
    assert turn("medium", deal, history)[1][0].startswith("take meld")


@both_levels
@open_modes
def test_a_useless_lone_card_is_left_on_the_pile(level, mode):
    assert turn(level, position(mode, "4h 5h 8c Kd Jc", pile="9s", phase="draw"))[1][0] == "draw"


@both_levels
@open_modes
def test_swapping_the_pile_back_and_forth_stops(level, mode):
    deal = position(mode, "4h 5h 8c Kd Jc", pile="2s", phase="draw")
    swaps = [(seat % 2, parse_move(text)) for seat in range(6) for text in ("take", "discard 7h")]
    assert str(LEVELS[level](ask(deal, swaps))) == "draw"
