"""Deals so small that every move can be tried, with cards close enough together to meld in many ways."""

import random
from itertools import combinations

from buraco.rules import Action, Deal, Move, Phase, can_lay, lay, parse_cards
from tests.buraco.rules.random_rules import random_rules, random_vulnerable

TABLES = [[], [], ["4h 5h 6h 7h 8h 9h"], ["4h 5h 6h 7h 8h 9h Th"], ["4h 5h 6h 7h 8h 9h Th", "9s Ts Js"]]
CLOSE_CARDS = parse_cards("Ah Ah As Ad 3h 3s Jh Qh Kh Kh Qs Ks Kd 2h 2s 2d JK JK")


def close_cards(mode, rng):
    cards = [card for card in CLOSE_CARDS if card in mode.pack]
    return rng.sample(cards, len(cards))


def small_deals(count, most_cards):
    """Each is at the start of a turn."""
    return [small_deal(random.Random(seed), most_cards) for seed in range(count)]


def small_deal(rng, most_cards):
    mode = random_rules(rng)
    cards = close_cards(mode, rng)

    def some(most):
        return tuple(cards.pop() for _card in range(rng.randint(1, most)))

    return Deal(
        mode=mode,
        hands=(some(most_cards), parse_cards("9c")),
        stock=(*some(1), *parse_cards("5c 6c 7c")),
        pile=some(2),
        pots=rng.choice([(), (), (some(2),)]),
        melds=(tuple(lay(meld, mode) for meld in rng.choice(TABLES)), ()),
        vulnerable=random_vulnerable(rng),
    )


def choices(cards):
    return {chosen for size in range(len(cards) + 1) for chosen in combinations(sorted(cards), size)}


def without(cards, chosen):
    rest = list(cards)
    for card in chosen:
        rest.remove(card)
    return tuple(rest)


def groupings(cards, mode):
    """Every way to make melds of some of the cards, with the way that makes none."""
    yield ()
    for group in choices(cards):
        if len(group) >= 3 and can_lay(group, mode):
            yield from ((group, *more) for more in groupings(without(cards, group), mode))


def every_move(deal):
    """Each move of any size that could be legal."""
    hand, mode = deal.hand, deal.mode
    numbers = range(len(deal.melds[deal.side]))
    if deal.phase is Phase.PLAY:
        yield from (Move(Action.DISCARD, (card,)) for card in set(hand))
        yield from (Move(Action.ADD, cards, number) for number in numbers for cards in choices(hand) if cards)
        yield from (Move(Action.MELD, groups[0], None, groups[1:]) for groups in groupings(hand, mode) if groups)
        return
    yield from (Move(Action.DRAW), Move(Action.TAKE))
    for cards in choices(hand):
        yield from (Move(Action.TAKE_ADD, cards, number) for number in numbers)
        if can_lay((deal.pile[-1], *cards), mode):
            yield from (Move(Action.TAKE_MELD, cards, None, more) for more in groupings(without(hand, cards), mode))
