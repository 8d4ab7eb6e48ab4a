"""Operations on a mask of cards."""

from buraco.bots.kernel.jit import compiled, count, entry_point, lowest
from buraco.bots.kernel.layout import ACES, EVERY_LANE, FIRST_LANE, JOKERS, LANE, LANES, NO_CARD, SUITED, TWOS, WILDS
from buraco.rules.cards import ACE, HIGH_ACE, KING

_RANK_BITS = LANE - 1
_HIGH_ACE_SHIFT = HIGH_ACE - ACE
_LAST_SUIT = 1 << 62
"""A spare bit in the last lane."""


@compiled
def has_card(cards: int, card: int) -> bool:
    return cards >> card & 1 == 1


@compiled
def without_lowest(cards: int) -> int:
    """With `lowest`, this is how a loop goes through a mask."""
    return cards & (cards - 1)


@compiled
def without(once: int, twice: int, card: int) -> tuple[int, int]:
    """A hand's two masks after one copy of the card has left it."""
    bit = 1 << card
    last_copy = bit & ~twice
    return once & ~last_copy, twice & ~bit


@compiled
def joined(once: int, twice: int, cards: int) -> tuple[int, int]:
    """A hand's two masks after one copy of each of these cards has joined it."""
    return once | cards, twice | once & cards


@compiled
def copies(cards: int, twice: int) -> int:
    """How many these cards of a hand are, with their twins."""
    return count(cards) + count(cards & twice)


@compiled
def count_wilds(once: int, twice: int) -> int:
    return count(once & WILDS) + count(twice & WILDS)


@compiled
def first_wild(cards: int) -> int:
    """A joker if there is one, and otherwise a 2."""
    if cards & JOKERS:
        return lowest(cards & JOKERS)
    return lowest(cards & TWOS)


@entry_point
def same_rank(card: int) -> int:
    """The mask of the card's rank in every suit."""
    return EVERY_LANE << (card & _RANK_BITS)


@compiled
def same_suit(cards: int) -> int:
    """The mask of the whole suit of the first of the cards, or of the last suit if there are none."""
    return FIRST_LANE << (lowest(cards | _LAST_SUIT) & ~_RANK_BITS)


@compiled
def wild_for(cards: int, neighbours: int) -> int:
    """The wild to lay beside some cards: their suit's own 2 if there is one, since that may yet turn natural."""
    own_two = cards & TWOS & same_suit(neighbours)
    if own_two:
        return lowest(own_two)
    return first_wild(cards)


@compiled
def three_of_rank(once: int, twice: int, card: int) -> tuple[int, int, int]:
    """A hand's first three cards of this card's rank, padded with `NO_CARD`."""
    once &= same_rank(card)
    if not once:
        return NO_CARD, NO_CARD, NO_CARD
    first = lowest(once)
    once, twice = without(once, twice, first)
    if not once:
        return first, NO_CARD, NO_CARD
    second = lowest(once)
    once, twice = without(once, twice, second)
    if not once:
        return first, second, NO_CARD
    return first, second, lowest(once)


@compiled
def positions(cards: int) -> int:
    """The positions that the cards could fill in a sequence: each its own bit, and an ace one above the king too."""
    return cards & SUITED | (cards & ACES) << _HIGH_ACE_SHIFT


@compiled
def cards_at(filled: int) -> int:
    """The cards that belong in a mask of positions."""
    return filled & SUITED | filled >> _HIGH_ACE_SHIFT & ACES


@compiled
def card_at(position: int) -> int:
    is_high_ace = position & _RANK_BITS > KING
    return position - _HIGH_ACE_SHIFT if is_high_ace else position


@compiled
def beside(cards: int, distance: int) -> int:
    """The cards that lie at a distance of 1 or 2 from any of these, in its suit."""
    filled = positions(cards)
    return cards_at(filled << distance | filled >> distance)


@compiled
def within_two(cards: int) -> int:
    """The cards that could share a sequence of three with any of these."""
    return beside(cards, 1) | beside(cards, 2)


@compiled
def row_starts(cards: int) -> int:
    """The positions at which three of the cards in a row begin."""
    filled = positions(cards)
    return filled & filled >> 1 & filled >> 2


@compiled
def in_rows(cards: int) -> int:
    """Those of the cards that are among three in a row."""
    starts = row_starts(cards)
    return cards_at(starts | starts << 1 | starts << 2)


@compiled
def _rotate_suits(cards: int, lanes: int) -> int:
    return cards << lanes * LANE | cards >> (LANES - lanes) * LANE


@compiled
def ranks_held(once: int, twice: int) -> tuple[int, int, int]:
    """Three masks: every card of the ranks that are held at least once, at least twice and at least three times."""
    singles = once & SUITED
    pairs = twice & SUITED
    triples = 0
    # Each lane adds the counts of the lane two away, and then of the next one, and so has those of all four.
    for lanes in (2, 1):
        other_singles = _rotate_suits(singles, lanes)
        other_pairs = _rotate_suits(pairs, lanes)
        triples |= _rotate_suits(triples, lanes) | pairs & other_singles | singles & other_pairs
        pairs |= other_pairs | singles & other_singles
        singles |= other_singles
    return singles, pairs, triples
