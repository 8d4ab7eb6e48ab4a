"""Internal. Reads cards as a sequence, and says why not where they cannot be."""

from collections.abc import Iterator

from buraco.rules.cards import ACE, HIGH_ACE, KING, TWO, Card, Cards, card_at
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode, Run
from buraco.rules.refusals import IllegalMoveError, Reason, Wording

_MOST_ACES = 2
_PLACES_BY_NUMBER_OF_ACES: dict[int, list[tuple[int, ...]]] = {
    0: [()],
    1: [(ACE,), (HIGH_ACE,)],
    2: [(ACE, HIGH_ACE)],
}
_FEWEST_PLAIN_FROM_ACE_TO_ACE = HIGH_ACE - 2
"""A natural 2 and a wild can fill two of the fourteen places, and no more."""


def read_sequence(cards: Cards, mode: Mode, before: Meld | None = None) -> Meld:
    """The best reading of `cards`. Those already on the table as `before` move only as the rules allow."""
    plain = [card for card in cards if not card.can_be_wild]
    wilds = [card for card in cards if card.can_be_wild]
    _check_plain_cards(plain, mode)
    if len(cards) > HIGH_ACE:
        raise IllegalMoveError(Reason.TOO_MANY_CARDS)
    own_two = card_at(TWO, plain[0].suit)
    room_for_wilds = 2 if own_two in wilds else 1  # The suit's own 2 may be natural.
    if len(wilds) > room_for_wilds:
        raise IllegalMoveError(Reason.TOO_MANY_WILDS, most=mode.most_wilds)

    readings = list(_readings(plain, wilds, own_two))
    if not readings:
        raise _why_unreadable(plain, wilds, mode, before)
    if before is not None:
        readings = _keeping_places(readings, before)
    if len(readings) == 1:
        return readings[0]
    # The highest bonus, then a natural 2 rather than a wild one, then the lowest start, then the lowest wild.
    return min(readings, key=lambda meld: (-meld.bonus(mode), len(meld.wilds), meld.low, meld.wilds))


def _check_plain_cards(plain: list[Card], mode: Mode) -> None:
    """Refuse mixed suits, and any repeated card but the two aces of an ace-to-ace run."""
    if any(card.suit != plain[0].suit for card in plain):
        raise IllegalMoveError(Reason.MIXED_SUITS)
    if len(set(plain)) == len(plain):
        return
    for card in plain:
        copies = plain.count(card)
        if copies == 1:
            continue
        if card.rank != ACE or copies > _MOST_ACES:
            raise IllegalMoveError(Reason.REPEATED_RANK, card=card)
        if not mode.has_run(Run.ACE_TO_ACE):
            raise IllegalMoveError(Reason.NO_ACE_TO_ACE).under(mode)
        if len(plain) < _FEWEST_PLAIN_FROM_ACE_TO_ACE:
            raise IllegalMoveError(Reason.REPEATED_RANK, Wording.SECOND_ACE, card=card)


def _why_unreadable(plain: list[Card], wilds: list[Card], mode: Mode, before: Meld | None) -> IllegalMoveError:
    """The refusal that best explains why the cards are not in a row."""
    ranks = sorted({card.rank for card in plain})
    # Put the ranks round a clock face, and count the missing cards between each and the next.
    following = [*ranks[1:], ranks[0]]
    gaps = [(after - rank - 1) % KING for rank, after in zip(ranks, following, strict=True)]
    # One gap lies outside the sequence: that before the lowest rank, or that after an ace which is played high.
    outer_gap = max(gaps[-1], gaps[0]) if ranks[0] == ACE else gaps[-1]

    wilds_could_fill = sum(gaps) - outer_gap <= len(wilds)
    if wilds_could_fill:
        wilds_before = [card for card in before.cards if card.can_be_wild] if before else []
        has_added_a_wild = len(wilds) > len(wilds_before)
        if len(wilds) > 1 and has_added_a_wild:
            return IllegalMoveError(Reason.TOO_MANY_WILDS, most=mode.most_wilds)
        return IllegalMoveError(Reason.NOT_CONSECUTIVE)
    goes_past_the_ace = sum(gaps) - max(gaps) <= len(wilds)
    return IllegalMoveError(Reason.NOT_CONSECUTIVE, Wording.ROUND_THE_CORNER if goes_past_the_ace else None)


def _readings(plain: list[Card], wilds: list[Card], own_two: Card) -> Iterator[Meld]:
    """Every way to put the cards in a row: an ace low or high, and the suit's own 2 natural or wild."""
    ace = card_at(ACE, own_two.suit)
    fixed = {card.rank: card for card in plain if card is not ace}
    for ace_places in _PLACES_BY_NUMBER_OF_ACES[plain.count(ace)]:
        places = fixed | dict.fromkeys(ace_places, ace)
        if own_two in wilds:
            others = wilds.copy()
            others.remove(own_two)
            yield from _filled(places | {TWO: own_two}, others)
        if len(wilds) <= 1:
            yield from _filled(places, wilds)


def _filled(places: dict[int, Card], wilds: list[Card]) -> Iterator[Meld]:
    """Each way to put the one wild, if there is one, so that the places run unbroken."""
    low, high = min(places), max(places)
    gaps = [place for place in range(low, high) if place not in places]
    if len(gaps) > len(wilds):
        return
    if not wilds:
        yield Meld(tuple(places[place] for place in sorted(places)), (), low)
        return
    (wild,) = wilds
    ends = [end for end in (low - 1, high + 1) if ACE <= end <= HIGH_ACE]
    for wild_place in gaps or ends:
        if wild is card_at(wild_place, places[low].suit):
            continue  # In its own place a 2 is natural, which is another reading.
        first, last = min(low, wild_place), max(high, wild_place)
        cards = tuple(places.get(place, wild) for place in range(first, last + 1))
        yield Meld(cards, (wild_place - first,), first)


def _keeping_places(readings: list[Meld], before: Meld) -> list[Meld]:
    """The readings that move no ace and no locked wild. No other card could move from one reading to another."""
    placed = _by_place(before)
    aces = [place for place, card in placed.items() if card.rank == ACE]
    for place in aces:
        readings = [meld for meld in readings if _by_place(meld).get(place) is placed[place]]
    if not readings:
        raise IllegalMoveError(Reason.ACE_IS_PLACED)
    for index in before.wilds:
        is_between_cards = 0 < index < len(before) - 1
        if is_between_cards:
            place = list(placed)[index]
            missing = before.stands_for(index)
            readings = [meld for meld in readings if _by_place(meld)[place] in (placed[place], missing)]
            if not readings:
                raise IllegalMoveError(Reason.WILD_IS_LOCKED, card=missing)
    return readings


def _by_place(meld: Meld) -> dict[int, Card]:
    return dict(enumerate(meld.cards, meld.low or 0))
