"""Internal. Running out of cards: the pot, closing, and the rule against dead ends."""

from collections.abc import Iterable

from buraco.rules.deal import Deal
from buraco.rules.melding import extend, fitting_cards
from buraco.rules.melds import Meld
from buraco.rules.modes import ClosingRun, Mode
from buraco.rules.refusals import IllegalMoveError, Reason


def pot_is_waiting(deal: Deal) -> bool:
    """Whether the side to move would pick up a pot on running out of cards."""
    return bool(deal.pots) and not deal.pot_taken[deal.side]


def has_closing_run(melds: Iterable[Meld], mode: Mode) -> bool:
    """Whether the melds include the run that the mode asks of a side that closes."""
    return any(meld.run(mode) and (mode.closing_run is ClosingRun.ANY or not meld.wilds) for meld in melds)


def check_may_close(deal: Deal, *, by_melding: bool) -> None:
    mode = deal.mode
    if mode.closing_run and not has_closing_run(deal.melds[deal.side], mode):
        raise _run_needed(mode)
    if by_melding and not mode.close_by_melding:
        raise IllegalMoveError(Reason.MUST_END_WITH_DISCARD)


def check_turn_can_finish(deal: Deal) -> None:
    """Refuse a position in mid-turn from which there is no legal way on.

    Two cards are always enough, since at most one is barred and the other can be discarded.
    """
    if len(deal.hand) != 1 or _last_card_can_be_melded(deal):
        return
    if deal.hand[0] is deal.barred:
        raise IllegalMoveError(Reason.ONLY_TAKEN_CARD_LEFT, card=deal.barred)
    if not pot_is_waiting(deal):
        check_may_close(deal, by_melding=False)


def _last_card_can_be_melded(deal: Deal) -> bool:
    mode, melds = deal.mode, deal.melds[deal.side]
    for number, meld in enumerate(melds):
        if deal.hand[0] in fitting_cards(meld, mode):
            after = (*melds[:number], extend(meld, deal.hand, mode), *melds[number + 1 :])
            if pot_is_waiting(deal) or (mode.close_by_melding and has_closing_run(after, mode)):
                return True
    return False


def _run_needed(mode: Mode) -> IllegalMoveError:
    return IllegalMoveError(Reason.CLEAN_RUN_NEEDED if mode.closing_run is ClosingRun.CLEAN else Reason.RUN_NEEDED)
