"""Measures one bot against another, playing each deck from both sides."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple, Self

from buraco.bots.arena.external import BotError
from buraco.bots.questions import Bot, ask, drawn_so_far, up_card_of
from buraco.i18n import gettext as _
from buraco.rules import Cards, Deal, IllegalMoveError, Mode, Move, Phase, format_cards, play, scores
from buraco.rules.sides import SIDES, lead_of

DEALS_A_DECK = len(SIDES)
"""A plays each deck once from each side."""
_Z_95 = 1.96
"""How many standard errors make half of a 95% interval."""


class Outcome(NamedTuple):
    """The result of one deal between bots A and B."""

    lead: int
    """A's score less B's."""
    turns: int
    points: float = 0
    """The mean of the two sides' scores."""
    thinking: tuple[float, ...] = ()
    """The seconds of this process's processor time that each of A's turns took."""

    @property
    def share(self) -> float:
        """A's share of the deal: 1 for a win, and a half for a draw."""
        if self.lead == 0:
            return 0.5
        return 1.0 if self.lead > 0 else 0.0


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
        shares = [outcome.share for outcome in outcomes]
        # A deck's two deals are not independent, so the deck is the unit of the interval.
        decks = [fmean(shares[first : first + DEALS_A_DECK]) for first in range(0, len(shares), DEALS_A_DECK)]
        # One imagined win and one imagined loss keep a short, one-sided run from claiming certainty.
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
        yield from play_both_sides(bots, Deal.from_deck(mode, seeded_deck(mode, seed, number), players))


def seeded_deck(mode: Mode, seed: int, number: int) -> Cards:
    """One of a seed's decks."""
    deck = list(mode.pack)
    random.Random(f"{seed}/{number}").shuffle(deck)
    return tuple(deck)


def play_both_sides(bots: tuple[Bot, Bot], start: Deal) -> list[Outcome]:
    """Play a deal with A on each side in turn."""
    return [_play_deal(start, bots, side_of_a) for side_of_a in SIDES]


def _play_deal(deal: Deal, bots: tuple[Bot, Bot], side_of_a: int) -> Outcome:
    bot_a, bot_b = bots
    history: list[tuple[int, Move]] = []
    thinking: list[float] = []
    turns = 0
    drawn: Cards = ()
    up_card = up_card_of(deal)
    while not deal.ended:
        is_a = deal.side == side_of_a
        if deal.phase is Phase.DRAW:
            turns += 1
            if is_a:
                thinking.append(0.0)
        question = ask(deal, history, drawn=drawn, up_card=up_card)
        if is_a:
            started = process_time()
            move = bot_a(question)
            thinking[-1] += process_time() - started
        else:
            move = bot_b(question)
        history.append((deal.turn, move))
        try:
            deal, events = play(deal, move)
        except IllegalMoveError as error:
            raise _illegal_answer("A" if is_a else "B", move, deal.hand, error) from None
        drawn = drawn_so_far(drawn, deal, events)
    final = scores(deal)
    return Outcome(lead_of(side_of_a, final), turns, fmean(final), tuple(thinking))


def _illegal_answer(player: str, move: Move, hand: Cards, error: IllegalMoveError) -> BotError:
    message = _("Player %(player)s answered “%(move)s” holding %(hand)s, which is illegal. %(rule)s")
    return BotError(message % {"player": player, "move": move, "hand": format_cards(hand), "rule": error.message})
