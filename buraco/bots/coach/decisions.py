"""Cuts a turn into decisions, at each point where its player saw new cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from buraco.bots.matches import SINGLE_DEAL
from buraco.bots.questions import History, up_card_of
from buraco.bots.search.knowledge import Knowledge
from buraco.rules import Action, Card, Deal, Event, EventKind, Move, Phase, Record, parse_move, play, view

_LAST_OF_A_DECISION = {EventKind.DREW, EventKind.TOOK, EventKind.PICKED_UP_POT, EventKind.DISCARDED, EventKind.CLOSED}


@dataclass(frozen=True, slots=True)
class TurnDecision:
    """A part of a turn that was chosen with no new card in sight.

    It holds what the seat knew and never the deal, so no judgement can rest on a hidden card.
    """

    at: int
    """The index of its first move in the record."""
    knowledge: Knowledge
    moves: tuple[Move, ...]
    is_finished: bool
    """False where the record stops first."""
    turns_before: int
    """How many turns of the deal had been played."""

    @property
    def shows_new_cards(self) -> bool:
        """Whether more of the turn would begin with cards that the seat could not foresee."""
        takes_pile = any(move.action.begins_turn and move.action is not Action.DRAW for move in self.moves)
        return not takes_pile or self.knowledge.buried > 0


def decisions_of_turn(record: Record, first_move: int) -> Iterator[TurnDecision]:
    """The draw or take, the play after it, and any play with the pot. Raises `ValueError` unless a turn begins there.

    A record counts as far as its first illegal move.
    """
    events, history = _legal_part(record)
    if not _begins_turn(history, first_move):
        raise ValueError(f"No turn begins at move {first_move} of this record.")

    turns = sum(move.action.begins_turn for _seat, move in history[:first_move])
    up_card = _up_card(record)
    at = first_move
    deal = replace(record, moves=record.moves[:first_move]).replay().deal
    while True:
        end = _end_of_decision(events, at)
        moves = tuple(move for _seat, move in history[at:end])
        yield TurnDecision(
            at, _knowledge(deal, history[:at], up_card), moves, is_finished=end is not None, turns_before=turns
        )
        for move in moves:
            deal = play(deal, move).deal
        if end is None or deal.ended or deal.phase is Phase.DRAW:
            return
        at = end


@lru_cache(1)
def _legal_part(record: Record) -> tuple[Sequence[Sequence[Event]], History]:
    """Each legal move's events, and the moves. A review asks about one record many times in a row."""
    events = record.replay().events
    return events, [(happened[0].seat, parse_move(text)) for happened, text in zip(events, record.moves, strict=False)]


def _begins_turn(history: History, index: int) -> bool:
    if index not in range(len(history)):
        return False
    _seat, move = history[index]
    return move.action.begins_turn or index == 0  # A set position may open in the middle of a turn.


def _end_of_decision(events_by_move: Sequence[Sequence[Event]], start: int) -> int | None:
    """The index of the move after the decision's last, or None if the record stops first."""
    for index in range(start, len(events_by_move)):
        if any(event.kind in _LAST_OF_A_DECISION for event in events_by_move[index]):
            return index + 1
    return None


def _up_card(record: Record) -> Card | None:
    """The pile of a set position is not what a deal turned up."""
    return None if record.deck is None else up_card_of(record.start)


def _knowledge(deal: Deal, history: History, up_card: Card | None) -> Knowledge:
    knowledge = Knowledge.of(view(deal, deal.turn), history, SINGLE_DEAL, up_card=up_card)
    # Everyone can count the idle takes, but the history of a set position does not show them all.
    return replace(knowledge, idle_takes=deal.idle_takes)
