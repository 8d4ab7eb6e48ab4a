"""Laying a meld and adding to one."""

from collections.abc import Iterable
from functools import lru_cache

from buraco.rules.cards import JOKER, PACK, TWO, Card, Cards, by_suit, parse_cards
from buraco.rules.melds import SHORTEST_MELD, Meld
from buraco.rules.modes import Mode
from buraco.rules.refusals import IllegalMoveError, Reason, Wording
from buraco.rules.sequences import read_sequence

_CACHE_SIZE = 8192


def lay(cards: Iterable[Card] | str, mode: Mode) -> Meld:
    """The meld that the cards make, in any order. Raises `IllegalMoveError` if they make none."""
    return _lay(as_cards(cards), mode)


def extend(meld: Meld, cards: Iterable[Card] | str, mode: Mode) -> Meld:
    """The meld with the cards added, judged together. Raises `IllegalMoveError` if they do not fit."""
    return _extend(meld, as_cards(cards), mode)


@lru_cache(_CACHE_SIZE)
def can_lay(cards: Cards, mode: Mode) -> bool:
    try:
        _lay(cards, mode)
    except IllegalMoveError:
        return False
    return True


def can_extend(meld: Meld, cards: Cards, mode: Mode) -> bool:
    try:
        _extend(meld, cards, mode)
    except IllegalMoveError:
        return False
    return True


@lru_cache(_CACHE_SIZE)
def fitting_cards(meld: Meld, mode: Mode) -> frozenset[Card]:
    """The cards that could each be added to the meld on their own."""
    return frozenset(card for card in (*PACK, JOKER) if meld.could_hold(card) and can_extend(meld, (card,), mode))


def is_forbidden_twin(meld: Meld, on_table: Iterable[Meld], mode: Mode) -> bool:
    """Whether a new meld would be a side's second set of one rank, where the rules allow only one."""
    if mode.twin_sets or not meld.is_set:
        return False
    return any(other.is_set and other.first_natural.rank == meld.first_natural.rank for other in on_table)


def as_cards(cards: Iterable[Card] | str) -> Cards:
    if isinstance(cards, str):
        return parse_cards(cards)
    return tuple([card if type(card) is Card else Card(card) for card in cards])


@lru_cache(_CACHE_SIZE)
def _lay(cards: Cards, mode: Mode) -> Meld:
    if len(cards) < SHORTEST_MELD:
        raise IllegalMoveError(Reason.TOO_FEW_CARDS)
    plain = [card for card in cards if not card.can_be_wild]
    if not plain:
        if mode.sets_of_twos:
            return _read_set(cards, TWO, mode)
        if JOKER in cards:
            raise IllegalMoveError(Reason.NO_NATURAL_CARD)
        raise IllegalMoveError(Reason.NO_SETS_OF_TWOS).under(mode)

    one_rank = all(card.rank == plain[0].rank for card in plain)
    # Where there are sequences, a lone plain card is read as one, such as 2♣ 3♣ and a joker.
    is_set = one_rank and (len(plain) > 1 or not mode.sequences)
    if is_set:
        if not mode.allows_set(plain[0].rank):
            raise _no_such_set(mode)
        return _read_set(cards, plain[0].rank, mode)
    if not mode.sequences:
        raise IllegalMoveError(Reason.NO_SEQUENCES)
    if mode.sets and any(card.suit != plain[0].suit for card in plain):
        raise _neither_set_nor_sequence(mode)
    return read_sequence(cards, mode)


def _no_such_set(mode: Mode) -> IllegalMoveError:
    if mode.set_ranks:
        return IllegalMoveError(Reason.NO_SETS_OF_RANK, ranks=_label_set_ranks(mode))
    return IllegalMoveError(Reason.NO_SETS).under(mode)


def _neither_set_nor_sequence(mode: Mode) -> IllegalMoveError:
    if mode.ranks_without_sets:
        return IllegalMoveError(Reason.NEITHER_SET_NOR_SEQUENCE, Wording.SOME_SETS, ranks=_label_set_ranks(mode))
    return IllegalMoveError(Reason.NEITHER_SET_NOR_SEQUENCE)


def _label_set_ranks(mode: Mode) -> str:
    return ", ".join(mode.set_ranks).replace("T", "10")


@lru_cache(_CACHE_SIZE)
def _extend(meld: Meld, cards: Cards, mode: Mode) -> Meld:
    if meld.is_set:
        return _read_set(meld.cards + cards, meld.cards[0].rank, mode)
    return read_sequence(meld.cards + cards, mode, before=meld)


def _read_set(cards: Cards, rank: int, mode: Mode) -> Meld:
    wilds = [card for card in cards if card.rank != rank]
    for card in wilds:
        if not card.can_be_wild:
            raise IllegalMoveError(Reason.WRONG_RANK, card=card)
    if len(wilds) > mode.most_wilds:
        wording = Wording.SEVERAL_WILDS if mode.most_wilds > 1 else None
        raise IllegalMoveError(Reason.TOO_MANY_WILDS, wording, most=mode.most_wilds)
    wilds_last = tuple(sorted(cards, key=by_suit))
    first_wild = len(cards) - len(wilds)
    return Meld(wilds_last, tuple(range(first_wild, len(cards))))
