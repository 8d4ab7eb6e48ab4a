"""The rules as one pure function: a deal and a move give a new deal and its events."""

from typing import NamedTuple

from buraco.rules.cards import Cards, by_suit
from buraco.rules.deal import Deal, Ending, Phase
from buraco.rules.elementary import melds_and_additions
from buraco.rules.events import Event, EventKind
from buraco.rules.going_out import check_may_close, check_turn_can_finish, may_close_on
from buraco.rules.melding import extend, is_forbidden_twin, lay
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.modes import Pile, StockEnd, allows_closing
from buraco.rules.moves import Action, Move, parse_move
from buraco.rules.mutable_deal import MutableDeal
from buraco.rules.openings import card_points, opening_due
from buraco.rules.refusals import IllegalMoveError, Reason, Wording
from buraco.rules.sides import next_seat

MOST_IDLE_TAKES = 8
"""After this many turns in a row that took the pile and melded nothing, the next player must draw."""


class Step(NamedTuple):
    """The deal after a move, and what the move did."""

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
    state = MutableDeal(deal)
    events = play_on(state, move)
    return Step(state.as_deal(), events)


def is_legal(deal: Deal, move: Move | str) -> bool:
    """Whether `play` would accept the move. Text that is no move raises `NotationError`."""
    try:
        play_on(MutableDeal(deal), move)
    except IllegalMoveError:
        return False
    return True


def play_on(state: MutableDeal, move: Move | str) -> tuple[Event, ...]:
    """Make a move as `play` does, but by changing `state`."""
    if isinstance(move, str):
        move = parse_move(move)
    if state.ended:
        raise IllegalMoveError(Reason.DEAL_OVER)
    if move.action.begins_turn != (state.phase is Phase.DRAW):
        raise _out_of_order(state)
    if state.turn in state.pot_unused:
        state.pot_unused -= {state.turn}

    events: list[Event] = []
    match move.action:
        case Action.DISCARD:
            _discard(state, move.cards, events)
        case Action.DRAW:
            _draw(state, events)
        case Action.MELD | Action.ADD:
            state.hand = _without(state.hand, move.all_cards)
            _meld(state, move.groups, move.meld, events)
        case Action.TAKE:
            _take_open_pile(state, events)
        case Action.TAKE_MELD | Action.TAKE_ADD:
            _take_closed_pile(state, move, events)
    return tuple(events)


def _out_of_order(state: MutableDeal) -> IllegalMoveError:
    only_draws = state.mode.pile is Pile.NEVER_TAKEN
    if state.phase is Phase.DRAW:
        return IllegalMoveError(Reason.DRAW_FIRST, Wording.ONLY_DRAW_FIRST if only_draws else None)
    return IllegalMoveError(Reason.ALREADY_DRAWN, Wording.ONLY_ONE_DRAW if only_draws else None)


def _draw(state: MutableDeal, events: list[Event]) -> None:
    count = state.mode.cards_drawn
    drawn = state.stock[:count]
    state.stock = state.stock[count:]
    events.append(Event(EventKind.DREW, state.turn, secret=drawn, count=len(drawn)))
    state.hand += drawn
    state.phase = Phase.PLAY
    state.idle_takes = 0
    if state.mode.last_draw_ends_deal and not state.stock:
        _end(state, Ending.STOCK, events)


def _check_pile_may_be_taken(state: MutableDeal) -> None:
    if state.mode.pile is Pile.NEVER_TAKEN:
        raise IllegalMoveError(Reason.PILE_NEVER_TAKEN)
    if not state.pile:
        raise IllegalMoveError(Reason.PILE_EMPTY)
    if state.idle_takes >= MOST_IDLE_TAKES:
        raise IllegalMoveError(Reason.MUST_DRAW, turns=MOST_IDLE_TAKES)


def _take_open_pile(state: MutableDeal, events: list[Event]) -> None:
    _check_pile_may_be_taken(state)
    pile = state.pile
    top = pile[-1]
    if state.mode.pile is Pile.CLOSED:
        raise IllegalMoveError(Reason.TOP_CARD_NOT_PLAYED, card=top)
    events.append(Event(EventKind.TOOK, state.turn, pile, count=len(pile)))
    # A lone card may not go straight back, unless its twin in the hand could be the one discarded.
    is_barred = len(pile) == 1 and top not in state.hand
    state.barred = top if is_barred else None
    state.hand += pile
    state.pile = ()
    state.phase = Phase.PLAY
    state.idle_takes += 1
    if state.mode.pile is Pile.OPEN_MELD:
        state.must_meld = True
        if not _can_put_a_card_down(state.as_deal()):
            raise IllegalMoveError(Reason.NOTHING_TO_MELD)


def _can_put_a_card_down(deal: Deal) -> bool:
    hand = tuple(sorted(deal.hand, key=by_suit))
    return any(is_legal(deal, move) for move in melds_and_additions(hand, deal.melds[deal.side], deal.mode))


def _take_closed_pile(state: MutableDeal, move: Move, events: list[Event]) -> None:
    _check_pile_may_be_taken(state)
    if state.mode.pile is not Pile.CLOSED:
        raise IllegalMoveError(Reason.PILE_IS_OPEN).under(state.mode)
    buried, top = state.pile[:-1], state.pile[-1]
    if move.meld is None and len(move.cards) + 1 < SHORTEST_MELD:
        wording = Wording.ONE_CARD_SHORT if move.cards else None
        raise IllegalMoveError(Reason.TOP_CARD_NOT_PLAYED, wording, card=top)
    events.append(Event(EventKind.TOOK, state.turn, (top,), secret=buried, count=len(state.pile)))
    state.hand = _without(state.hand, move.all_cards) + buried
    state.pile = ()
    state.phase = Phase.PLAY
    _meld(state, ((top, *move.cards), *move.more_melds), move.meld, events)


def _meld(state: MutableDeal, groups: tuple[Cards, ...], number: int | None, events: list[Event]) -> None:
    """Put down cards that have already left the hand: each group as a new meld, or one group on meld `number`."""
    cards = sum(groups, ())
    if number is None:
        due = opening_due(state, state.side)
        for group in groups:
            _lay(state, group, events)
        if due and (points := card_points(cards, state.mode)) < due:
            raise IllegalMoveError(Reason.OPENING_TOO_LOW, needed=due, points=points, missing=due - points)
    else:
        _add(state, cards, number, events)
    state.idle_takes = 0
    state.must_meld = False
    if state.barred in cards:
        state.barred = None
    if not state.hand:
        if not state.pot_is_waiting:
            check_may_close(state, by_melding=True)
            _end(state, Ending.CLOSED, events)
            return
        _pick_up_pot(state, events)
    check_turn_can_finish(state)


def _lay(state: MutableDeal, cards: Cards, events: list[Event]) -> None:
    melds = state.melds[state.side]
    meld = lay(cards, state.mode)
    if is_forbidden_twin(meld, melds, state.mode):
        raise IllegalMoveError(Reason.TWIN_SET)
    events.append(Event(EventKind.LAID, state.turn, meld.cards, meld=len(melds), run=meld.run(state.mode)))
    state.melds[state.side] = (*melds, meld)


def _add(state: MutableDeal, cards: Cards, number: int, events: list[Event]) -> None:
    melds = state.melds[state.side]
    if not 0 <= number < len(melds):
        raise IllegalMoveError(Reason.NO_SUCH_MELD)
    meld = extend(melds[number], cards, state.mode)
    run = meld.run(state.mode)
    new_run = run if run is not melds[number].run(state.mode) else None
    events.append(Event(EventKind.ADDED, state.turn, cards, meld=number, run=new_run))
    state.melds[state.side] = (*melds[:number], meld, *melds[number + 1 :])


def _discard(state: MutableDeal, cards: Cards, events: list[Event]) -> None:
    state.hand = _without(state.hand, cards)
    if state.must_meld:
        raise IllegalMoveError(Reason.MUST_MELD)
    if state.barred in cards:
        raise IllegalMoveError(Reason.CARD_JUST_TAKEN, card=state.barred)
    events.append(Event(EventKind.DISCARDED, state.turn, cards))
    state.pile += cards
    state.barred = None
    if not state.hand and state.pot_is_waiting:
        _pick_up_pot(state, events)
        state.pot_unused |= {state.turn}
    elif not state.hand and allows_closing(state.mode):
        check_may_close(state, by_melding=False)
        if not may_close_on(cards[0], state.mode):
            raise IllegalMoveError(Reason.NO_CLOSING_ON_WILD)
        _end(state, Ending.CLOSED, events)
        return
    _pass_turn(state, events)


def _next_pot(state: MutableDeal) -> Cards:
    """Remove the next pot from the table, and return its cards."""
    pot = state.pots[0]
    state.pots = state.pots[1:]
    return pot


def _pick_up_pot(state: MutableDeal, events: list[Event]) -> None:
    pot = _next_pot(state)
    events.append(Event(EventKind.PICKED_UP_POT, state.turn, secret=pot, count=len(pot)))
    state.hand = pot
    state.pot_taken[state.side] = True


def _pass_turn(state: MutableDeal, events: list[Event]) -> None:
    stock_end = state.mode.stock_end
    if len(state.stock) <= stock_end.cards_never_drawn:
        if stock_end is not StockEnd.REFILL or not state.pots:
            _end(state, Ending.STOCK, events)
            return
        state.stock = _next_pot(state)
        events.append(Event(EventKind.POT_BECAME_STOCK, state.turn, count=len(state.stock)))
    state.turn = next_seat(state.turn, state.players)
    state.phase = Phase.DRAW


def _end(state: MutableDeal, ending: Ending, events: list[Event]) -> None:
    if ending is Ending.CLOSED:
        events.append(Event(EventKind.CLOSED, state.turn))
    else:
        events.append(Event(EventKind.STOCK_RAN_OUT, state.turn, count=len(state.stock)))
    state.ended = ending


def _without(hand: Cards, cards: Cards) -> Cards:
    left = list(hand)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            wording = Wording.NAMED_TOO_OFTEN if card in hand else None
            raise IllegalMoveError(Reason.CARD_NOT_IN_HAND, wording, card=card) from None
    return tuple(left)
