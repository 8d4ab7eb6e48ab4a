"""The blunders that test the coach. Each is defined by the rules alone, and never by what the coach thinks of it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from buraco.rules import (
    Action,
    Card,
    Deal,
    Ending,
    Meld,
    Move,
    Pile,
    extend,
    fitting_cards,
    legal_moves,
    scores,
)
from buraco.rules.sides import lead_of, other_side

_SPARE_CARDS = 3
"""A blunder leaves at least this many cards to discard from, so that it cannot go out by accident."""

Moves: TypeAlias = Sequence[Move]


class PlayedTurn(NamedTuple):
    """A turn as the computer played it."""

    moves: Moves
    deals: Sequence[Deal]
    """Before each move, and after the last."""

    @property
    def is_ordinary(self) -> bool:
        """Whether it ends with a discard, with cards to spare and with at least two rounds still to play."""
        deal = self.deals[-2]
        to_draw = len(deal.stock) + sum(map(len, deal.pots))
        goes_on = to_draw >= 2 * deal.players * deal.mode.cards_drawn
        return self.moves[-1].action is Action.DISCARD and len(deal.hand) >= _SPARE_CARDS and goes_on


def discard_a_wild(turn: PlayedTurn) -> Iterator[Moves]:
    """Discard a wild, where a harmless card could go."""
    deal = turn.deals[-2]
    if turn.is_ordinary and _harmless_discards(deal):
        yield from ([*turn.moves[:-1], move] for move in _discards(deal) if move.cards[0].can_be_wild)


def feed_a_run(turn: PlayedTurn) -> Iterator[Moves]:
    """Discard the plain card that turns an opponent's clean meld into a run, where a harmless card could go."""
    deal = turn.deals[-2]
    if turn.is_ordinary and _harmless_discards(deal) and deal.mode.pile is not Pile.NEVER_TAKEN:
        theirs = deal.melds[other_side(deal.side)]
        yield from (
            [*turn.moves[:-1], move] for move in _discards(deal) if _completes_clean_run(move.cards[0], theirs, deal)
        )


def leave_a_run(turn: PlayedTurn) -> Iterator[Moves]:
    """Draw, where the computer took a pile whose top card turns its own clean meld into a run."""
    deal = turn.deals[0]
    if turn.moves[0].action is not Action.DRAW and _completes_clean_run(deal.pile[-1], deal.melds[deal.side], deal):
        yield [Move(Action.DRAW)]


def dirty_a_run(turn: PlayedTurn) -> Iterator[Moves]:
    """Add a wild to a clean run, without going out."""
    deal = turn.deals[-2]
    last = turn.moves[-1]
    if not turn.is_ordinary:
        return
    for move in legal_moves(deal):
        if move.meld is not None and move.cards[0].can_be_wild and move.cards != last.cards:
            meld = deal.melds[deal.side][move.meld]
            if meld.run(deal.mode) and not meld.wilds and extend(meld, move.cards, deal.mode).wilds:
                yield [*turn.moves[:-1], move, last]


def pass_up_the_pot(turn: PlayedTurn) -> Iterator[Moves]:
    """Meld nothing, where the computer emptied its hand."""
    before, after = turn.deals[1], turn.deals[-1]
    if after.pot_taken[before.side] and not before.pot_taken[before.side]:
        yield from _melding_nothing(turn)


def pass_up_the_win(turn: PlayedTurn) -> Iterator[Moves]:
    """Meld nothing, where the computer closed and won."""
    before, after = turn.deals[1], turn.deals[-1]
    if after.ended is Ending.CLOSED and lead_of(before.side, scores(after)) > 0:
        yield from _melding_nothing(turn)


BLUNDERS: dict[str, Callable[[PlayedTurn], Iterator[Moves]]] = {
    "Discards a wild": discard_a_wild,
    "Feeds a clean run": feed_a_run,
    "Leaves its own clean run in the pile": leave_a_run,
    "Dirties a clean run": dirty_a_run,
    "Passes up the pot": pass_up_the_pot,
    "Passes up a winning close": pass_up_the_win,
}
"""Each gives the ways to blunder in a turn, as moves from the turn's start."""


def _melding_nothing(turn: PlayedTurn) -> Iterator[Moves]:
    deal = turn.deals[1]
    if len(deal.hand) >= _SPARE_CARDS:
        yield from ([turn.moves[0], move] for move in _discards(deal) if not move.cards[0].can_be_wild)


def _discards(deal: Deal) -> list[Move]:
    return [move for move in legal_moves(deal) if move.action is Action.DISCARD]


def _harmless_discards(deal: Deal) -> list[Move]:
    """The discards of plain cards that fit no meld on the table."""
    fitting = {card for melds in deal.melds for meld in melds for card in fitting_cards(meld, deal.mode)}
    return [move for move in _discards(deal) if not move.cards[0].can_be_wild and move.cards[0] not in fitting]


def _completes_clean_run(card: Card, melds: Sequence[Meld], deal: Deal) -> bool:
    """Whether the plain card makes a clean run of a meld that is not yet a run."""
    fitted = (meld for meld in melds if not meld.run(deal.mode) and card in fitting_cards(meld, deal.mode))
    grown = (extend(meld, [card], deal.mode) for meld in fitted)
    return not card.can_be_wild and any(meld.run(deal.mode) and not meld.wilds for meld in grown)
