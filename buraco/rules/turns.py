"""The rules as one pure function: a deal and a move give a new deal and its events."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from buraco.rules.cards import Cards
from buraco.rules.deal import Deal, Ending, Phase
from buraco.rules.events import Event, EventKind
from buraco.rules.going_out import check_may_close, check_turn_can_finish, pot_is_waiting
from buraco.rules.melding import extend, lay
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.modes import Pile
from buraco.rules.moves import Action, Move, parse_move
from buraco.rules.refusals import IllegalMoveError, Reason

MOST_IDLE_TAKES = 8

_T = TypeVar("_T")


class Step(NamedTuple):
    deal: Deal
    events: tuple[Event, ...]

    @property
    def can_be_undone(self) -> bool:
        """True of a plain meld or addition, which shows the player nothing new."""
        return all(event.kind in (EventKind.LAID, EventKind.ADDED) for event in self.events)


def play(deal: Deal, move: Move | str) -> Step:
    """Make a move for the seat whose turn it is.

    Raises `NotationError` for text that is no move, and `IllegalMoveError` for a move that breaks a rule.
    """
    if isinstance(move, str):
        move = parse_move(move)
    if deal.ended:
        raise IllegalMoveError(Reason.DEAL_OVER)
    if move.action.begins_turn != (deal.phase is Phase.DRAW):
        raise IllegalMoveError(Reason.ALREADY_DRAWN if move.action.begins_turn else Reason.DRAW_FIRST)
    if deal.turn in deal.pot_unused:
        deal = replace(deal, pot_unused=deal.pot_unused - {deal.turn})

    events: list[Event] = []
    match move.action:
        case Action.DRAW:
            deal = _draw(deal, events)
        case Action.TAKE:
            deal = _take_open_pile(deal, events)
        case Action.TAKE_MELD | Action.TAKE_ADD:
            deal = _take_closed_pile(deal, move, events)
        case Action.MELD | Action.ADD:
            deal = _meld(deal, move.cards, move.meld, _without(deal.hand, move.cards), events)
        case Action.DISCARD:
            deal = _discard(deal, move.cards, events)
    return Step(deal, tuple(events))


def _draw(deal: Deal, events: list[Event]) -> Deal:
    drawn, stock = deal.stock[: deal.mode.cards_drawn], deal.stock[deal.mode.cards_drawn :]
    events.append(Event(EventKind.DREW, deal.turn, secret=drawn, count=len(drawn)))
    deal = replace(deal, hands=_holding(deal, deal.hand + drawn), stock=stock, phase=Phase.PLAY, idle_takes=0)
    return _end(deal, Ending.STOCK, events) if deal.mode.last_draw_ends_deal and not stock else deal


def _check_pile_may_be_taken(deal: Deal) -> None:
    if deal.mode.pile is Pile.NEVER_TAKEN:
        raise IllegalMoveError(Reason.PILE_NEVER_TAKEN)
    if not deal.pile:
        raise IllegalMoveError(Reason.PILE_EMPTY)
    if deal.idle_takes >= MOST_IDLE_TAKES:
        raise IllegalMoveError(Reason.MUST_DRAW, turns=MOST_IDLE_TAKES)


def _take_open_pile(deal: Deal, events: list[Event]) -> Deal:
    _check_pile_may_be_taken(deal)
    top = deal.pile[-1]
    if deal.mode.pile is Pile.CLOSED:
        raise IllegalMoveError(Reason.TOP_CARD_NOT_PLAYED, card=top)
    events.append(Event(EventKind.TOOK, deal.turn, deal.pile, count=len(deal.pile)))
    return replace(
        deal,
        hands=_holding(deal, deal.hand + deal.pile),
        pile=(),
        phase=Phase.PLAY,
        barred=top if len(deal.pile) == 1 and top not in deal.hand else None,
        idle_takes=deal.idle_takes + 1,
    )


def _take_closed_pile(deal: Deal, move: Move, events: list[Event]) -> Deal:
    _check_pile_may_be_taken(deal)
    if deal.mode.pile is Pile.OPEN:
        raise IllegalMoveError(Reason.PILE_IS_OPEN)
    buried, top = deal.pile[:-1], deal.pile[-1]
    if move.meld is None and len(move.cards) + 1 < SHORTEST_MELD:
        raise IllegalMoveError(Reason.TOP_CARD_NOT_PLAYED, card=top)
    hand = _without(deal.hand, move.cards) + buried
    events.append(Event(EventKind.TOOK, deal.turn, (top,), secret=buried, count=len(deal.pile)))
    return _meld(replace(deal, pile=(), phase=Phase.PLAY), (top, *move.cards), move.meld, hand, events)


def _meld(deal: Deal, cards: Cards, number: int | None, hand_after: Cards, events: list[Event]) -> Deal:
    mode, melds = deal.mode, deal.melds[deal.side]
    if number is None:
        number, meld = len(melds), lay(cards, mode)
        events.append(Event(EventKind.LAID, deal.turn, meld.cards, meld=number, run=meld.run(mode)))
    elif 0 <= number < len(melds):
        meld = extend(melds[number], cards, mode)
        new_run = meld.run(mode) if meld.run(mode) is not melds[number].run(mode) else None
        events.append(Event(EventKind.ADDED, deal.turn, cards, meld=number, run=new_run))
    else:
        raise IllegalMoveError(Reason.NO_SUCH_MELD)
    deal = replace(
        deal,
        hands=_holding(deal, hand_after),
        melds=_put(deal.melds, deal.side, _put(melds, number, meld)),
        barred=None if deal.barred in cards else deal.barred,
        idle_takes=0,
    )
    if not hand_after:
        if not pot_is_waiting(deal):
            check_may_close(deal, by_melding=True)
            return _end(deal, Ending.CLOSED, events)
        deal = _pick_up_pot(deal, events)
    check_turn_can_finish(deal)
    return deal


def _discard(deal: Deal, cards: Cards, events: list[Event]) -> Deal:
    hand = _without(deal.hand, cards)
    if deal.barred in cards:
        raise IllegalMoveError(Reason.CARD_JUST_TAKEN, card=deal.barred)
    events.append(Event(EventKind.DISCARDED, deal.turn, cards))
    deal = replace(deal, hands=_holding(deal, hand), pile=deal.pile + cards, barred=None)
    if not hand and pot_is_waiting(deal):
        deal = replace(_pick_up_pot(deal, events), pot_unused=deal.pot_unused | {deal.turn})
    elif not hand and deal.mode.closing_run:
        check_may_close(deal, by_melding=False)
        return _end(deal, Ending.CLOSED, events)
    return _pass_turn(deal, events)


def _pick_up_pot(deal: Deal, events: list[Event]) -> Deal:
    pot = deal.pots[0]
    events.append(Event(EventKind.PICKED_UP_POT, deal.turn, secret=pot, count=len(pot)))
    return replace(deal, hands=_holding(deal, pot), pots=deal.pots[1:], pot_taken=_put(deal.pot_taken, deal.side, True))


def _pass_turn(deal: Deal, events: list[Event]) -> Deal:
    if not deal.stock:
        if not deal.pots:
            return _end(deal, Ending.STOCK, events)
        events.append(Event(EventKind.POT_BECAME_STOCK, deal.turn, count=len(deal.pots[0])))
        deal = replace(deal, stock=deal.pots[0], pots=deal.pots[1:])
    return replace(deal, turn=(deal.turn + 1) % deal.players, phase=Phase.DRAW)


def _end(deal: Deal, ending: Ending, events: list[Event]) -> Deal:
    events.append(Event(EventKind.CLOSED if ending is Ending.CLOSED else EventKind.STOCK_RAN_OUT, deal.turn))
    return replace(deal, ended=ending)


def _without(hand: Cards, cards: Cards) -> Cards:
    left = list(hand)
    for card in cards:
        if card not in left:
            raise IllegalMoveError(Reason.CARD_NOT_IN_HAND, card=card)
        left.remove(card)
    return tuple(left)


def _holding(deal: Deal, hand: Cards) -> tuple[Cards, ...]:
    return _put(deal.hands, deal.turn, hand)


def _put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])
