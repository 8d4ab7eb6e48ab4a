"""The kernel is held to the real rules: it plays whole deals, and they follow it move by move."""

import random
from collections import Counter
from dataclasses import replace
from typing import get_type_hints

import pytest

from buraco.bots.kernel import layout
from buraco.bots.kernel.dealing import deal_unseen, settle_guesses
from buraco.bots.kernel.engine.rulebook import BY_CODE, CODES, rulebook
from buraco.bots.kernel.engine.scoring import score
from buraco.bots.kernel.networks.forecasting import forecast
from buraco.bots.kernel.networks.layout import LEVELS
from buraco.bots.kernel.playouts import apply_plan
from buraco.bots.kernel.policy.turn import finish_turn
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.steps import DRAW, unpack_step
from buraco.bots.matches import SINGLE_DEAL
from buraco.bots.search.encoding import as_rows, encode, steps_taken, to_moves, to_steps
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.weights import to_struct, tuned_weights
from buraco.rules import (
    JOKER,
    MODES,
    SWITCHES,
    Action,
    Deal,
    Ending,
    can_extend,
    extend,
    opening_due,
    play,
    scores,
    switch_values,
    view,
)
from tests.buraco.bots.kernel.house_deals import SEEDS, every_seed, house_deal, random_moves
from tests.buraco.bots.support import every_table
from tests.buraco.rules.random_play import random_game

DEALS = 6
ENDINGS = {layout.GOING_ON: None, layout.CLOSED: Ending.CLOSED, layout.OUT_OF_STOCK: Ending.STOCK}


def cards(codes):
    return tuple(BY_CODE[code] for code in codes)


def hand(table, seat):
    return cards(code for mask in (table.once[seat], table.twice[seat]) for code in BY_CODE if mask >> code & 1)


def sample(deal, history=(), seed=0):
    """A kernel table that fits the mover's view, and the real deal with the same hidden cards."""
    table, unseen = encode(Knowledge.of(view(deal, deal.turn), history, SINGLE_DEAL), seed)
    deal_unseen(table, unseen)
    return table, replace(
        deal,
        hands=tuple(hand(table, seat) for seat in range(deal.players)),
        pile=cards(table.pile[: table.pile_size]),
        stock=cards(table.stock[: table.stock_size]),
        pots=tuple(cards(pot) for pot in table.pots[: table.pots_left][::-1]),
    )


def catch_up(deal, table):
    """Make the table's latest moves under the real rules. The kernel draws from anywhere in the stock."""
    drawn = cards(card for action, card, _place, _meld in map(unpack_step, steps_taken(table)) if action == DRAW)
    assert Counter(drawn) <= Counter(deal.stock)
    deal = replace(deal, stock=(*drawn, *(Counter(deal.stock) - Counter(drawn)).elements()))
    for move in to_moves(steps_taken(table), view(deal, deal.turn)):
        deal = play(deal, move).deal
    return deal


def assert_same(table, deal):
    book = rulebook(deal.mode)
    assert (table.turn, ENDINGS[table.ended], table.idle_takes) == (deal.turn, deal.ended, deal.idle_takes)
    assert (table.stock_size, table.pots_left) == (len(deal.stock), len(deal.pots))
    melded = Counter(card for melds in deal.melds for meld in melds for card in meld.cards if card is not JOKER)
    for mask, copies in ((table.melded_once, 1), (table.melded_twice, 2)):
        assert {card for card, code in CODES.items() if mask >> code & 1} == {
            card for card in melded if melded[card] >= copies
        }
    assert table.must_meld == deal.must_meld
    assert list(table.opening_due) == [opening_due(deal, side) for side in (0, 1)]
    assert cards(table.pile[: table.pile_size]) == deal.pile
    assert [sorted(hand(table, seat)) for seat in range(deal.players)] == [sorted(held) for held in deal.hands]
    for side, melds in enumerate(deal.melds):
        assert list(table.melds[side, : table.meld_count[side]]) == [book.number(meld) for meld in melds]
    assert tuple(score(table, book.rules, side) for side in (0, 1)) == scores(deal)


def follow_the_policy(start, seed):
    """Have the kernel play a whole deal, and compare it with the real one after each turn."""
    chance, tuned = random.Random(seed), tuned_weights(start.mode, start.players)
    table, deal = sample(start, seed=seed)
    # Wild weights reach the corners that good play avoids.
    wild = to_struct(
        {name: tuned[name] + chance.gauss(0, 6) for name in get_type_hints(PolicyWeights) if name != "networks"}
    )
    wild.networks.each = tuned.networks.each
    journal = wild.networks.journal
    journal.is_kept = True
    while not deal.ended:
        forecast(table, rulebook(deal.mode).rules, wild.networks)
        finish_turn(table, layout.DealState.blank(), rulebook(deal.mode).rules, wild if seed % 3 else tuned)
        deal = catch_up(deal, table)
        assert_same(table, deal)
    assert journal.inputs.max() < LEVELS  # The networks check no bounds.


def guessing_inputs(deal, history):
    known, unseen = encode(Knowledge.of(view(deal, deal.turn), history, SINGLE_DEAL))
    networks = to_struct({}).networks
    networks.journal.is_kept = True
    settle_guesses(layout.DealState.blank(), known, unseen, rulebook(deal.mode).rules, networks)
    return networks.journal.inputs


def follow_the_moves(played):
    """Make each of a real deal's moves in the kernel, on a sample of the hidden cards."""
    history = []
    for before, move in played:
        start, deal = sample(before, history)
        assert Counter(deal.all_cards()) == Counter(deal.mode.pack)
        known_from = int(deal.mode.up_card)  # No move names the up card, so it is forgotten once it is buried.
        assert deal.pile[known_from:] == before.pile[known_from:]
        table = layout.DealState.blank()
        apply_plan(table, start, rulebook(deal.mode).rules, as_rows([to_steps([move], view(deal, deal.turn))]), 0)
        # What follows a hand emptied by melding is the policy's to play.
        if move.action is Action.DISCARD or table.held[deal.turn]:
            assert_same(table, catch_up(deal, table))
        history.append((deal.turn, move))
        if len(history) % 40 == 0:
            assert guessing_inputs(before, history[:-1]).max() < LEVELS


def check_additions(states):
    mode = states[0].mode
    book = rulebook(mode)
    melds = {meld for deal in states for side in deal.melds for meld in side}
    assert melds
    for meld in melds:
        for code, card in BY_CODE.items():
            if meld.cards.count(card) < mode.pack.count(card):
                real = book.number(extend(meld, [card], mode)) if can_extend(meld, (card,), mode) else layout.NO_MELD
                assert book.rules.after[book.number(meld), code] == real, (meld, card)


@every_table
def test_the_policy_s_deals_are_legal_and_score_the_same(mode, players):
    chance = random.Random(0)
    for seed in range(DEALS):
        follow_the_policy(Deal.from_deck(mode, tuple(chance.sample(mode.pack, len(mode.pack))), players), seed)


@every_table
def test_any_legal_move_has_the_same_effect_and_a_sample_is_the_whole_pack(mode, players):
    follow_the_moves((step.before, step.move) for step in random_game(mode.key, players, 0).steps)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_the_table_of_additions_misses_no_card(mode):
    check_additions([step.before for step in random_game(mode.key, 2, 0).steps])


@every_seed
def test_the_policy_keeps_to_random_switches(seed):
    for deck in range(DEALS):
        follow_the_policy(house_deal(seed, deck), deck)


@every_seed
def test_any_legal_move_has_the_same_effect_under_random_switches(seed):
    played = list(random_moves(house_deal(seed)))
    follow_the_moves(played)
    check_additions([deal for deal, _move in played])


def test_the_random_switches_try_every_value():
    tried = [switch_values(house_deal(seed).mode) for seed in SEEDS]
    for name in SWITCHES.keys() - {"sets"}:
        assert {values[name] for values in tried} == set(SWITCHES[name].values), name
