"""What holds of every deal, whatever the switches."""

import json
import random
from collections import Counter
from dataclasses import replace

from buraco.rules import (
    Action,
    Ending,
    Event,
    EventKind,
    Pile,
    StockEnd,
    card_points,
    from_position,
    has_closing_run,
    is_legal,
    lay,
    legal_moves,
    opening_due,
    parse_move,
    play,
    read_records,
    to_position,
    view,
)
from tests.buraco.rules.random_play import HOUSE_SEEDS, house_game, house_steps
from tests.buraco.rules.small_deals import every_move, small_deals
from tests.buraco.rules.test_legal_moves import by_brute_force, spelt
from tests.buraco.rules.test_views import with_hidden_cards_shuffled


def test_the_harness_reaches_every_house_rule():
    steps = house_steps()
    assert {event.kind for step in steps for event in step.events} == set(EventKind)
    assert {step.move.action for step in steps if step.move.more_melds} == {Action.MELD, Action.TAKE_MELD}
    assert any(step.after.must_meld and step.after.barred for step in steps)
    assert {step.after.mode.stock_end for step in steps if step.after.ended is Ending.STOCK} == set(StockEnd)


def test_no_card_is_gained_or_lost():
    for step in house_steps():
        assert sorted(step.after.all_cards()) == sorted(step.after.mode.pack)


def test_every_deal_ends_as_its_rules_say():
    for seed in HOUSE_SEEDS:
        last = house_game(seed).steps[-1]
        end, mode = last.after, last.after.mode
        if end.ended is Ending.STOCK:
            assert len(end.stock) == (2 if mode.stock_end is StockEnd.TWO_LEFT else 0)
            assert not end.pots or mode.stock_end is not StockEnd.REFILL
        elif last.move.action is Action.DISCARD:
            assert has_closing_run(end.melds[end.side], mode)
            assert mode.close_on_wild or not last.move.cards[0].can_be_wild
        else:
            assert has_closing_run(end.melds[end.side], mode)
            assert mode.close_by_melding


def test_every_meld_keeps_the_switches():
    for step in house_steps():
        mode, side = step.before.mode, step.before.side
        melds = step.after.melds[side]
        sets = Counter(meld.first_natural[0] for meld in melds if meld.is_set)
        assert set(sets) <= set(mode.set_ranks)
        assert mode.twin_sets or sets.total() == len(sets)
        if melds:
            assert card_points([card for meld in melds for card in meld.cards], mode) >= opening_due(step.before, side)
        if step.move.action is Action.TAKE:
            assert step.after.must_meld == (mode.pile is Pile.OPEN_MELD)
        assert not (step.before.must_meld and step.move.action is Action.DISCARD)


def test_no_accepted_move_is_a_dead_end():
    """Every move of any size is followed to the end of the turn."""
    deals = small_deals(250, most_cards=4)
    looked_at = 0
    while deals:
        deal = deals.pop()
        looked_at += 1
        accepted = [move for move in every_move(deal) if is_legal(deal, move)]
        assert accepted, (to_position(deal), deal.mode.to_json())
        assert legal_moves(deal)
        afters = (play(deal, move).deal for move in accepted)
        deals += [after for after in afters if after.turn == deal.turn and not after.ended]
    assert looked_at > 1000


def test_the_list_has_every_elementary_move_and_at_most_one_longer_opening():
    deals = [step.before for step in house_steps() if len(step.before.hand) <= 12]
    for deal in random.Random(0).sample(deals, 150):
        listed, elementary = spelt(legal_moves(deal)), spelt(by_brute_force(deal))
        assert set(elementary) <= set(listed)
        assert len(listed) - len(elementary) <= bool(opening_due(deal, deal.side))
        assert all(is_legal(deal, move) for move in legal_moves(deal))


def test_records_moves_and_events_read_back():
    for seed in HOUSE_SEEDS:
        game = house_game(seed)
        (record,) = read_records(json.dumps(game.record.to_json()))
        assert record == game.record
        assert record.replay() == (game.steps[-1].after, tuple(step.events for step in game.steps), None)
        assert all(parse_move(str(step.move)) == step.move for step in game.steps)
        assert tuple(Event.from_json(event.to_json()) for event in game.steps[-1].events) == game.steps[-1].events


def test_positions_read_back():
    deals = [step.before for index, step in enumerate(house_steps()) if index % 12 == 0 or step.before.must_meld]
    for deal in deals:
        relaid = tuple(tuple(lay(meld.cards, deal.mode) for meld in melds) for melds in deal.melds)
        assert from_position(deal.mode, to_position(deal), deal.vulnerable) == replace(deal, melds=relaid)


def test_hidden_cards_stay_hidden():
    rng = random.Random(0)
    for step in house_steps()[::9]:
        for seat in ((step.after.turn + 1) % step.after.players, None):
            assert view(with_hidden_cards_shuffled(step.after, seat, rng), seat) == view(step.after, seat)
        melded = [card for meld in step.after.melds[step.before.side] for card in meld.cards]
        face_up = {*view(step.before, None).pile, *view(step.after, None).pile, *melded}
        assert all(set(event.cards) <= face_up and not event.seen_by(None).secret for event in step.events)
