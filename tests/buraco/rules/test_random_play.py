"""What holds after every move of every deal."""

import random
from collections import Counter

import pytest

from buraco.rules import (
    MODES,
    Action,
    Ending,
    EventKind,
    IllegalMoveError,
    Pile,
    has_closing_run,
    legal_moves,
    play,
    to_position,
)
from tests.buraco.rules.random_play import TABLES, any_move, every_table, games, steps


@every_table
def test_no_card_is_gained_or_lost(key, players):
    pack = sorted(MODES[key].pack)
    for step in steps(key, players):
        assert sorted(step.after.all_cards()) == pack


@every_table
def test_every_deal_ends_as_the_rules_say(key, players):
    for game in games(key, players):
        end = game.steps[-1].after
        assert legal_moves(end) == []
        if end.ended is Ending.CLOSED:
            assert end.hand == ()
            assert has_closing_run(end.melds[end.side], end.mode)
            assert end.pot_taken[end.side] or not end.pots
            assert end.mode.close_by_melding or game.steps[-1].move.action is Action.DISCARD
        else:
            assert (end.ended, end.stock, end.pots) == (Ending.STOCK, (), ())


@every_table
def test_a_refused_move_changes_nothing(key, players):
    rng, refused = random.Random(0), 0
    for step in steps(key, players)[::3]:
        before = to_position(step.before)
        try:
            play(step.before, any_move(step.before, rng))
        except IllegalMoveError:
            refused += 1
        assert to_position(step.before) == before
        assert play(step.before, step.move) == (step.after, step.events)
    assert refused > 100


@every_table
def test_no_accepted_move_is_a_dead_end(key, players):
    """Every way on from a short hand is followed to the end of the turn."""
    deals = [step.before for step in steps(key, players) if len(step.before.hand) <= 4]
    assert deals
    while deals:
        deal = deals.pop()
        moves = legal_moves(deal)
        assert moves, to_position(deal)
        afters = (play(deal, move).deal for move in moves)
        deals += [after for after in afters if after.turn == deal.turn and not after.ended and len(after.hand) <= 3]


@every_table
def test_cards_never_leave_a_meld(key, players):
    for step in steps(key, players):
        for side in (0, 1):
            for number, meld in enumerate(step.before.melds[side]):
                after = step.after.melds[side][number]
                assert after is meld or (side == step.before.side and Counter(meld.cards) < Counter(after.cards))


@pytest.mark.parametrize("key", [key for key, mode in MODES.items() if mode.pots])
def test_the_harness_reaches_everything(key):
    played = [step for table in TABLES if table[0] == key for step in steps(*table)]
    assert {event.kind for step in played for event in step.events} == set(EventKind)
    assert any(step.after.pot_unused for step in played)
    assert any(step.move.action is Action.ADD and len(step.move.cards) > 1 for step in played)
    assert any(step.move.action is Action.MELD and len(step.move.cards) > 3 for step in played)
    takes = {Action.TAKE_MELD, Action.TAKE_ADD} if MODES[key].pile is Pile.CLOSED else {Action.TAKE}
    assert takes <= {step.move.action for step in played}


def test_quick_ends_on_the_starters_draw_in_turn_43():
    for game in games("quick", 2):
        assert sum(step.move.action is Action.DRAW for step in game.steps) == 43
        assert game.steps[-1].move.action is Action.DRAW
        assert game.steps[-1].after.turn == game.record.start.turn
