"""Internal. Reads cards as a sequence, and says why not where they cannot be."""

from collections.abc import Iterator

from buraco.rules.cards import ACE, HIGH_ACE, KING, TWO, Card, Cards, card_at
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode, Run
from buraco.rules.refusals import IllegalMoveError, Reason, Wording

_ENDS = 2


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
        raise _why_unreadable(plain, wilds, mode, before)
    if before is not None:
        readings = _keeping_places(readings, before)
    if len(readings) == 1:
        return readings[0]
    return min(readings, key=lambda meld: (-meld.bonus(mode), len(meld.wilds), meld.low, meld.wilds))


def _check_plain_cards(plain: list[Card], mode: Mode) -> None:
    if any(card.suit != plain[0].suit for card in plain):
        raise IllegalMoveError(Reason.MIXED_SUITS)
    if len(set(plain)) == len(plain):
        return
    for card in plain:
        copies = plain.count(card)
        if copies == 1:
            continue
        if card.rank != ACE or copies > _ENDS:
            raise IllegalMoveError(Reason.REPEATED_RANK, card=card)
        if not mode.has_run(Run.ACE_TO_ACE):
            raise IllegalMoveError(Reason.NO_ACE_TO_ACE)
        if len(plain) < HIGH_ACE - 2:  # A natural 2 and a wild can fill two places, and no more.
            raise IllegalMoveError(Reason.REPEATED_RANK, Wording.SECOND_ACE, card=card)


def _why_unreadable(plain: list[Card], wilds: list[Card], mode: Mode, before: Meld | None) -> IllegalMoveError:
    """Blame the wilds only where the player has just played one, and the cards would be in a row if all counted."""
    ranks = sorted({card.rank for card in plain})
    # Going round the ranks as on a clock, the jump from the last to the first is where a sequence has its ends.
    jumps = [(after - rank - 1) % KING for rank, after in zip(ranks, [*ranks[1:], ranks[0]], strict=True)]
    ends = [jumps[-1], jumps[0]] if ranks[0] == ACE else [jumps[-1]]
    if sum(jumps) - max(ends) <= len(wilds):
        if len(wilds) > max(1, sum(card.can_be_wild for card in (before.cards if before else ()))):
            return IllegalMoveError(Reason.TOO_MANY_WILDS, most=mode.most_wilds)
    elif sum(jumps) - max(jumps) <= len(wilds):
        return IllegalMoveError(Reason.NOT_CONSECUTIVE, Wording.ROUND_THE_CORNER)
    return IllegalMoveError(Reason.NOT_CONSECUTIVE)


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
    for place in aces:
        readings = [meld for meld in readings if _by_place(meld).get(place) is placed[place]]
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
