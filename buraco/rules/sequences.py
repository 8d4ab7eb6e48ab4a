"""Internal. Reads cards as a sequence, and says why not where they cannot be."""

from collections import Counter
from collections.abc import Iterator

from buraco.rules.cards import ACE, HIGH_ACE, TWO, Card, Cards, card_at
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode, Run
from buraco.rules.refusals import IllegalMoveError, Reason


def read_sequence(cards: Cards, mode: Mode, before: Meld | None = None) -> Meld:
    """The best reading of `cards`. Those already on the table as `before` move only as the rules allow."""
    plain = [card for card in cards if not card.can_be_wild]
    wilds = [card for card in cards if card.can_be_wild]
    _check_plain_cards(plain, mode)
    if len(cards) > HIGH_ACE:
        raise IllegalMoveError(Reason.TOO_MANY_CARDS)
    own_two = card_at(TWO, plain[0].suit)
    if len(wilds) - (own_two in wilds) > 1:
        raise IllegalMoveError(Reason.TOO_MANY_WILDS, most=mode.most_wilds)

    readings = list(_readings(plain, wilds, own_two))
    if not readings:
        if len(wilds) > 1:
            raise IllegalMoveError(Reason.TOO_MANY_WILDS, most=mode.most_wilds)
        raise IllegalMoveError(Reason.NOT_CONSECUTIVE)
    if before is not None:
        readings = _keeping_places(readings, before)
    return max(readings, key=lambda meld: (meld.bonus(mode), -len(meld.wilds), -(meld.low or 0)))


def _check_plain_cards(plain: list[Card], mode: Mode) -> None:
    if any(card.suit != plain[0].suit for card in plain):
        raise IllegalMoveError(Reason.MIXED_SUITS)
    for card, copies in Counter(plain).items():
        could_span_both_ends = card.rank == ACE and len(plain) >= HIGH_ACE - 2
        if copies > 1 + could_span_both_ends:
            raise IllegalMoveError(Reason.REPEATED_RANK, card=card)
        if copies > 1 and not mode.has_run(Run.ACE_TO_ACE):
            raise IllegalMoveError(Reason.NO_ACE_TO_ACE)


def _readings(plain: list[Card], wilds: list[Card], own_two: Card) -> Iterator[Meld]:
    ace = card_at(ACE, own_two.suit)
    fixed = {card.rank: card for card in plain if card is not ace}
    for ace_places in ([()], [(ACE,), (HIGH_ACE,)], [(ACE, HIGH_ACE)])[plain.count(ace)]:
        places = fixed | dict.fromkeys(ace_places, ace)
        if own_two in wilds:
            others = wilds.copy()
            others.remove(own_two)
            yield from _filled(places | {TWO: own_two}, others[0] if others else None)
        if len(wilds) <= 1:
            yield from _filled(places, wilds[0] if wilds else None)


def _filled(places: dict[int, Card], wild: Card | None) -> Iterator[Meld]:
    """Each way to put the wild, if any, so that the places run unbroken."""
    low, high = min(places), max(places)
    gaps = [place for place in range(low, high) if place not in places]
    if wild is None:
        if not gaps:
            yield Meld(tuple(places[place] for place in sorted(places)), (), low)
    elif len(gaps) <= 1:
        for spot in gaps or [end for end in (low - 1, high + 1) if ACE <= end <= HIGH_ACE]:
            if wild is not card_at(spot, places[low].suit):  # In its own place a 2 is natural.
                span = range(min(low, spot), max(high, spot) + 1)
                yield Meld(tuple(places.get(place, wild) for place in span), (spot - span.start,), span.start)


def _keeping_places(readings: list[Meld], before: Meld) -> list[Meld]:
    """Only aces and wilds could move from one reading to another, so only they are checked."""
    placed = _by_place(before)
    aces = [place for place, card in placed.items() if card.rank == ACE]
    readings = [meld for meld in readings if all(_by_place(meld).get(place) is placed[place] for place in aces)]
    if not readings:
        raise IllegalMoveError(Reason.ACE_IS_PLACED)
    for index in before.wilds:
        if 0 < index < len(before) - 1:
            place, missing = list(placed)[index], before.stands_for(index)
            readings = [meld for meld in readings if _by_place(meld)[place] in (placed[place], missing)]
            if not readings:
                raise IllegalMoveError(Reason.WILD_IS_LOCKED, card=missing)
    return readings


def _by_place(meld: Meld) -> dict[int, Card]:
    return dict(enumerate(meld.cards, meld.low or 0))
