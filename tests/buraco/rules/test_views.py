"""Nobody is shown a hidden card."""

import random
from dataclasses import replace
from itertools import islice

from buraco.rules import Card, EventKind, Pile, describe, parse_cards, play, view
from tests.buraco.rules.random_play import every_table, steps
from tests.buraco.rules.set_up import position


def with_hidden_cards_shuffled(deal, seat, rng):
    buried = deal.pile[:-1] if deal.mode.pile is Pile.CLOSED else ()
    others = [hand for holder, hand in enumerate(deal.hands) if holder != seat]
    hidden = [card for cards in (*others, *deal.pots, deal.stock, buried) for card in cards]
    rng.shuffle(hidden)
    cards = iter(hidden)

    def like(old):
        return tuple(islice(cards, len(old)))

    return replace(
        deal,
        hands=tuple(hand if holder == seat else like(hand) for holder, hand in enumerate(deal.hands)),
        pots=tuple(map(like, deal.pots)),
        stock=like(deal.stock),
        pile=like(buried) + deal.pile[len(buried) :],
        # Whether a card is barred depends on the mover's hand.
        barred=deal.barred if seat == deal.turn else None,
    )


@every_table
def test_changing_hidden_cards_changes_no_view(key, players):
    rng, changed = random.Random(0), 0
    for step in steps(key, players)[::7]:
        for seat in (*range(players), None):
            other = with_hidden_cards_shuffled(step.after, seat, rng)
            changed += other != step.after
            assert view(other, seat) == view(step.after, seat)
    assert changed > 100


@every_table
def test_events_show_others_only_cards_that_were_face_up(key, players):
    for step in steps(key, players):
        melded = [card for meld in step.after.melds[step.before.side] for card in meld.cards]
        face_up = {*view(step.before, None).pile, *view(step.after, None).pile, *melded}
        for event in step.events:
            assert event.seen_by(event.seat) == event
            for seat in ((event.seat + 1) % players, None):
                assert event.seen_by(seat).secret == ()
                assert set(event.seen_by(seat).cards) <= face_up


def test_a_closed_pile_shows_its_top_card_and_others_show_all():
    assert view(position("closed", "5s 9d", pile="3h 7s"), 1).pile == parse_cards("7s")
    assert view(position("open", "5s 9d", pile="3h 7s"), 1).pile == parse_cards("3h 7s")
    assert view(position("quick", "5s 9d", pile="3h 7s"), None).pile == parse_cards("3h 7s")


def test_only_the_mover_learns_of_the_bar():
    deal = position("open", "5s 9d", pile="Jh", phase="draw", moves=["take"])
    assert [view(deal, seat).barred for seat in (0, 1, None)] == [Card("Jh"), None, None]


def test_a_drawn_card_is_named_only_to_its_drawer():
    (event,) = play(position("open", "5s 9d", phase="draw"), "draw").events
    assert event.kind is EventKind.DREW
    assert describe(event, None) == "You drew Q♠."
    assert describe(event.seen_by(1), "Ana") == "Ana drew from the stock."
