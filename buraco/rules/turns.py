"""The rules as one pure function: a deal and a move give a new deal and its events."""

from typing import NamedTuple

from buraco.rules.cards import Cards
from buraco.rules.deal import Deal, Ending, Phase
from buraco.rules.events import Event, EventKind
from buraco.rules.going_out import check_may_close, check_turn_can_finish, pot_is_waiting
from buraco.rules.melding import extend, lay
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.modes import Pile
from buraco.rules.moves import Action, Move, parse_move
from buraco.rules.mutable_deal import Table
from buraco.rules.refusals import IllegalMoveError, Reason, Wording

MOST_IDLE_TAKES = 8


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
    table = Table(deal)
    events = play_on(table, move)
    return Step(table.as_deal(), events)


def play_on(table: Table, move: Move | str) -> tuple[Event, ...]:
    """`play`, in place."""
    if isinstance(move, str):
        move = parse_move(move)
    if table.ended:
        raise IllegalMoveError(Reason.DEAL_OVER)
    if move.action.begins_turn != (table.phase is Phase.DRAW):
        raise _out_of_order(table)
    if table.turn in table.pot_unused:
        table.pot_unused -= {table.turn}

    events: list[Event] = []
    match move.action:
        case Action.DISCARD:
            _discard(table, move.cards, events)
        case Action.DRAW:
            _draw(table, events)
        case Action.MELD | Action.ADD:
            table.hand = _without(table.hand, move.cards)
            _meld(table, move.cards, move.meld, events)
        case Action.TAKE:
            _take_open_pile(table, events)
        case Action.TAKE_MELD | Action.TAKE_ADD:
            _take_closed_pile(table, move, events)
    return tuple(events)


def _out_of_order(table: Table) -> IllegalMoveError:
    only_draws = table.mode.pile is Pile.NEVER_TAKEN
    if table.phase is Phase.DRAW:
        return IllegalMoveError(Reason.DRAW_FIRST, Wording.ONLY_DRAW_FIRST if only_draws else None)
    return IllegalMoveError(Reason.ALREADY_DRAWN, Wording.ONLY_ONE_DRAW if only_draws else None)


def _draw(table: Table, events: list[Event]) -> None:
    count = table.mode.cards_drawn
    drawn, table.stock = table.stock[:count], table.stock[count:]
    events.append(Event(EventKind.DREW, table.turn, secret=drawn, count=len(drawn)))
    table.hand += drawn
    table.phase, table.idle_takes = Phase.PLAY, 0
    if table.mode.last_draw_ends_deal and not table.stock:
        _end(table, Ending.STOCK, events)


def _check_pile_may_be_taken(table: Table) -> None:
    if table.mode.pile is Pile.NEVER_TAKEN:
        raise IllegalMoveError(Reason.PILE_NEVER_TAKEN)
    if not table.pile:
        raise IllegalMoveError(Reason.PILE_EMPTY)
    if table.idle_takes >= MOST_IDLE_TAKES:
        raise IllegalMoveError(Reason.MUST_DRAW, turns=MOST_IDLE_TAKES)


def _take_open_pile(table: Table, events: list[Event]) -> None:
    _check_pile_may_be_taken(table)
    pile, top = table.pile, table.pile[-1]
    if table.mode.pile is Pile.CLOSED:
        raise IllegalMoveError(Reason.TOP_CARD_NOT_PLAYED, card=top)
    events.append(Event(EventKind.TOOK, table.turn, pile, count=len(pile)))
    table.barred = top if len(pile) == 1 and top not in table.hand else None
    table.hand += pile
    table.pile, table.phase = (), Phase.PLAY
    table.idle_takes += 1


def _take_closed_pile(table: Table, move: Move, events: list[Event]) -> None:
    _check_pile_may_be_taken(table)
    if table.mode.pile is Pile.OPEN:
        raise IllegalMoveError(Reason.PILE_IS_OPEN)
    buried, top = table.pile[:-1], table.pile[-1]
    if move.meld is None and len(move.cards) + 1 < SHORTEST_MELD:
        raise IllegalMoveError(Reason.TOP_CARD_NOT_PLAYED, card=top)
    events.append(Event(EventKind.TOOK, table.turn, (top,), secret=buried, count=len(table.pile)))
    table.hand = _without(table.hand, move.cards) + buried
    table.pile, table.phase = (), Phase.PLAY
    _meld(table, (top, *move.cards), move.meld, events)


def _meld(table: Table, cards: Cards, number: int | None, events: list[Event]) -> None:
    """Put down cards that have already left the hand."""
    mode, melds = table.mode, table.melds[table.side]
    if number is None:
        number, meld = len(melds), lay(cards, mode)
        events.append(Event(EventKind.LAID, table.turn, meld.cards, meld=number, run=meld.run(mode)))
    elif 0 <= number < len(melds):
        meld = extend(melds[number], cards, mode)
        run = meld.run(mode)
        new_run = run if run is not melds[number].run(mode) else None
        events.append(Event(EventKind.ADDED, table.turn, cards, meld=number, run=new_run))
    else:
        raise IllegalMoveError(Reason.NO_SUCH_MELD)
    table.melds[table.side] = (*melds[:number], meld, *melds[number + 1 :])
    table.idle_takes = 0
    if table.barred in cards:
        table.barred = None
    if not table.hand:
        if not pot_is_waiting(table):
            check_may_close(table, by_melding=True)
            _end(table, Ending.CLOSED, events)
            return
        _pick_up_pot(table, events)
    check_turn_can_finish(table)


def _discard(table: Table, cards: Cards, events: list[Event]) -> None:
    table.hand = hand = _without(table.hand, cards)
    if table.barred in cards:
        raise IllegalMoveError(Reason.CARD_JUST_TAKEN, card=table.barred)
    events.append(Event(EventKind.DISCARDED, table.turn, cards))
    table.pile += cards
    table.barred = None
    if not hand and pot_is_waiting(table):
        _pick_up_pot(table, events)
        table.pot_unused |= {table.turn}
    elif not hand and table.mode.closing_run:
        check_may_close(table, by_melding=False)
        _end(table, Ending.CLOSED, events)
        return
    _pass_turn(table, events)


def _pick_up_pot(table: Table, events: list[Event]) -> None:
    pot, table.pots = table.pots[0], table.pots[1:]
    events.append(Event(EventKind.PICKED_UP_POT, table.turn, secret=pot, count=len(pot)))
    table.hand = pot
    table.pot_taken[table.side] = True


def _pass_turn(table: Table, events: list[Event]) -> None:
    if not table.stock:
        if not table.pots:
            _end(table, Ending.STOCK, events)
            return
        table.stock, table.pots = table.pots[0], table.pots[1:]
        events.append(Event(EventKind.POT_BECAME_STOCK, table.turn, count=len(table.stock)))
    table.turn, table.phase = (table.turn + 1) % len(table.hands), Phase.DRAW


def _end(table: Table, ending: Ending, events: list[Event]) -> None:
    events.append(Event(EventKind.CLOSED if ending is Ending.CLOSED else EventKind.STOCK_RAN_OUT, table.turn))
    table.ended = ending


def _without(hand: Cards, cards: Cards) -> Cards:
    left = list(hand)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            wording = Wording.NAMED_TOO_OFTEN if card in hand else None
            raise IllegalMoveError(Reason.CARD_NOT_IN_HAND, wording, card=card) from None
    return tuple(left)
