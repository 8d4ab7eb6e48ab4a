"""Internal. Running out of cards: the pot, closing, and the rule against dead ends."""

from collections.abc import Iterable, Iterator

from buraco.rules.cards import Card, Cards
from buraco.rules.melding import can_extend, extend
from buraco.rules.melds import Meld
from buraco.rules.modes import ClosingRun, Mode, allows_closing
from buraco.rules.mutable_deal import MutableDeal
from buraco.rules.refusals import IllegalMoveError, Reason, Wording

SAFE_HAND = 2
"""This many cards are never a dead end: at most one is barred, and the other can be discarded."""


def has_closing_run(melds: Iterable[Meld], mode: Mode) -> bool:
    """Whether the melds include the run that the mode asks of a side that closes."""
    if mode.closing_run is ClosingRun.ANY:
        return any(meld.run(mode) for meld in melds)
    return any(meld.run(mode) and not meld.wilds for meld in melds)


def check_may_close(state: MutableDeal, *, by_melding: bool) -> None:
    """Refuse to let the side to move end the deal with an empty hand, unless the mode allows it now."""
    mode = state.mode
    if allows_closing(mode) and not has_closing_run(state.melds[state.side], mode):
        raise IllegalMoveError(Reason.CLEAN_RUN_NEEDED if mode.closing_run is ClosingRun.CLEAN else Reason.RUN_NEEDED)
    if by_melding and not mode.close_by_melding:
        if allows_closing(mode):
            raise IllegalMoveError(Reason.MUST_END_WITH_DISCARD).under(mode)
        raise IllegalMoveError(Reason.MUST_END_WITH_DISCARD, Wording.KEEP_A_DISCARD)


def may_close_on(card: Card, mode: Mode) -> bool:
    """Whether the card may be the discard that closes."""
    return mode.close_on_wild or not card.can_be_wild


def check_turn_can_finish(state: MutableDeal) -> None:
    """Refuse a position in mid-turn from which there is no legal way on."""
    if len(state.hand) >= SAFE_HAND:
        return
    (card,) = state.hand
    pot = state.pots[0] if state.pot_is_waiting else ()
    if _can_play_last(card, state.melds[state.side], state.mode, pot, barred=card is state.barred):
        return
    if card is state.barred:
        raise IllegalMoveError(Reason.ONLY_TAKEN_CARD_LEFT, card=card)
    check_may_close(state, by_melding=False)
    raise IllegalMoveError(Reason.NO_CLOSING_ON_WILD, Wording.ONLY_WILD_LEFT, card=card)


def _can_play_last(card: Card, melds: tuple[Meld, ...], mode: Mode, pot: Cards, *, barred: bool) -> bool:
    """Whether a hand's last card can legally be discarded, or added to a meld. `pot` is the one waiting, if any."""
    may_empty_hand = (
        bool(pot) or not allows_closing(mode) or (has_closing_run(melds, mode) and may_close_on(card, mode))
    )
    if may_empty_hand and not barred:
        return True
    for after in _with_card_added(melds, card, mode):
        if not pot:
            if mode.close_by_melding and has_closing_run(after, mode):
                return True
        # A position may have a pot of one card, which would be the last card in its turn.
        elif len(pot) >= SAFE_HAND or _can_play_last(pot[0], after, mode, (), barred=False):
            return True
    return False


def _with_card_added(melds: tuple[Meld, ...], card: Card, mode: Mode) -> Iterator[tuple[Meld, ...]]:
    """The side's melds after each way of adding the card."""
    for number, meld in enumerate(melds):
        if meld.could_hold(card) and can_extend(meld, (card,), mode):
            yield (*melds[:number], extend(meld, (card,), mode), *melds[number + 1 :])
