"""Points of a turn that the worked cases leave out."""

import pytest

from buraco.rules import MODES, Deal, Ending, RecordError, describe, is_legal, play, score_sheet, scores
from tests.buraco.rules.set_up import CLEAN_RUN, position

POT = "3c 4d 6c 8d 9c Td Jc Qd Kc Ac 5d"


def test_the_starter_gets_the_front_of_the_deck():
    deck = MODES["closed"].pack
    deal = Deal.from_deck(MODES["closed"], deck, players=4, starter=3)
    assert deal.hands == (deck[11:22], deck[22:33], deck[33:44], deck[:11])
    assert (deal.turn, deal.pots, deal.stock) == (3, (deck[44:55], deck[55:66]), deck[66:])


def test_melding_the_taken_card_lifts_the_bar_from_its_twin_in_the_pot():
    deal = position("open", "Ac Qc", phase="draw", pile="Kc", pots=[POT], moves=["take", "meld Qc Kc Ac"])
    assert is_legal(deal, "discard Kc")


def test_the_taken_card_may_be_left_alone_where_it_can_be_melded():
    moves = ["take", "add 0 8c", "add 0 9c"]
    deal = position("open", "8c", ours=["5c 6c 7c"], phase="draw", pile="9c", pots=[POT], moves=moves)
    assert (len(deal.hand), deal.pot_taken) == (11, (True, False))


def test_a_pot_of_one_card_does_not_open_a_dead_end():
    deal = position("open", "8c", ours=["5c 6c 7c"], phase="draw", pile="9c", pots=["Kd"], moves=["take"])
    assert not is_legal(deal, "add 0 8c")


def test_a_meld_or_a_draw_starts_the_count_of_idle_takes_again():
    keys = {"phase": "draw", "pile": "Jh 3d", "idle_takes": 7}
    hand = "5s 6s 7s 9d"
    assert not is_legal(position("open", hand, moves=["take", "discard 9d"], **keys), "take")
    assert position("open", hand, moves=["take", "meld 5s 6s 7s", "discard 9d"], **keys).idle_takes == 0
    assert position("open", hand, moves=["draw", "discard 9d"], **keys).idle_takes == 0


def test_a_pot_is_unused_until_its_holder_draws():
    deal = position("open", "5s", pots=[POT], moves=["discard 5s", "draw", "discard Kh"])
    assert (score_sheet(deal)[0].unused_pot, score_sheet(deal)[0].held) == (-100, 0)
    after = score_sheet(play(deal, "draw").deal)[0]
    assert (after.unused_pot, after.held) == (0, -105)


def test_the_last_pot_is_picked_up_before_it_can_become_the_stock():
    deal = position("open", "5s", stock="", pots=[POT], moves=["discard 5s"])
    assert (deal.ended, deal.turn, scores(deal)) == (Ending.STOCK, 0, (-100, -110))


def test_a_side_closes_while_the_partners_pot_is_unused():
    keys = {"hands": ["Kd", "Kh", POT, "Qh"], "pot_taken": [True, True], "pot_unused": [2]}
    deal = position("open", "Kd", ours=[CLEAN_RUN], moves=["discard Kd"], **keys)
    assert scores(deal) == (45 + 200 + 100 - 100, -20)


def test_only_a_move_that_reveals_nothing_can_be_undone():
    assert play(position("open", "5s 6s 7s 9d Kd"), "meld 5s 6s 7s").can_be_undone
    assert not play(position("open", "5s 6s 7s", pots=[POT]), "meld 5s 6s 7s").can_be_undone
    assert not play(position("closed", "5s 6s 9d Kd", phase="draw", pile="7s"), "take meld 5s 6s").can_be_undone


def test_events_in_words():
    deal = position("closed", "8h", ours=["3h 4h 5h 6h 7h"], phase="draw", pile="9h")
    events = play(deal, "take add 0 8h").events
    assert [describe(event, "Ana") for event in events] == [
        "Ana took the pile of 1 card.",
        "Ana added 9♥ 8♥. That makes a clean run.",
        "Ana closed.",
    ]
    assert describe(events[-1], None) == "You closed."


def test_a_lone_card_with_no_way_out_is_no_position():
    with pytest.raises(RecordError, match="no legal move"):
        position("open", "Kd")
