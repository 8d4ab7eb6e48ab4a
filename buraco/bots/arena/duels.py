"""Measures one bot against another, playing each deck from both sides."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple, Self

from buraco.bots.arena.external import BotError
from buraco.bots.questions import Bot, ask, drawn_so_far
from buraco.i18n import gettext as _
from buraco.rules import Cards, Deal, IllegalMoveError, Mode, Move, Phase, format_cards, play, scores

_Z_95 = 1.96


class Outcome(NamedTuple):
    lead: int
    """A's score less B's."""
    turns: int
    points: float = 0
    """The mean of the two sides' scores."""
    thinking: tuple[float, ...] = ()
    """The seconds of this process's processor time that each of A's turns took."""


@dataclass(frozen=True, slots=True)
class Summary:
    deals: int
    win: float
    """A's share of the deals, a draw counting half."""
    ci95: float
    """Half the width of the 95% interval around `win`."""
    margin: float
    """A's mean lead in points."""
    turns: float
    """The mean length of a deal."""

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        """Sum up what `duel` gave, which is two deals for each deck."""
        shares = [0.5 if outcome.lead == 0 else float(outcome.lead > 0) for outcome in outcomes]
        # A deck's two deals are not independent, so the deck is the unit of the interval.
        decks = [fmean(pair) for pair in zip(shares[::2], shares[1::2], strict=True)]
        # One won and one lost deck keep a short, one-sided run from claiming certainty.
        spread = stdev([*decks, 0.0, 1.0])
        return cls(
            deals=len(outcomes),
            win=fmean(shares),
            ci95=min(1.0, _Z_95 * spread / len(decks) ** 0.5),
            margin=fmean(outcome.lead for outcome in outcomes),
            turns=fmean(outcome.turns for outcome in outcomes),
        )


def duel(bots: tuple[Bot, Bot], mode: Mode, *, players: int = 2, decks: int, seed: int = 0) -> Iterator[Outcome]:
    """Play A against B, twice on each deck with the sides swapped. Raises `BotError` on an illegal answer."""
    for number in range(decks):
        yield from play_deck(bots, mode, players, f"{seed}/{number}")


def play_deck(bots: tuple[Bot, Bot], mode: Mode, players: int, seed: str) -> tuple[Outcome, Outcome]:
    deck = list(mode.pack)
    random.Random(seed).shuffle(deck)
    start = Deal.from_deck(mode, tuple(deck), players)
    return _play_deal(start, bots, 0), _play_deal(start, bots, 1)


def _play_deal(deal: Deal, bots: tuple[Bot, Bot], side_of_a: int) -> Outcome:
    history: list[tuple[int, Move]] = []
    thinking: list[float] = []
    drawn: Cards = ()
    while not deal.ended:
        player, question = int(deal.side != side_of_a), ask(deal, history, drawn=drawn)
        started = process_time()
        move = bots[player](question)
        if player == 0:
            thinking.append(process_time() - started + (0 if deal.phase is Phase.DRAW else thinking.pop()))
        history.append((deal.turn, move))
        try:
            deal, events = play(deal, move)
        except IllegalMoveError as error:
            message = _("Player %(player)s answered “%(move)s” holding %(hand)s, which is illegal. %(rule)s")
            values = {"player": "AB"[player], "move": move, "hand": format_cards(deal.hand), "rule": error.message}
            raise BotError(message % values) from None
        drawn = drawn_so_far(drawn, deal, events)
    final = scores(deal)
    turns = sum(move.action.begins_turn for _seat, move in history)
    return Outcome(final[side_of_a] - final[1 - side_of_a], turns, fmean(final), tuple(thinking))
