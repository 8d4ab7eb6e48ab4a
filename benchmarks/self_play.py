"""Whole deals of the play-out policy against itself, inside the kernel."""

from collections.abc import Mapping

import numpy as np

from buraco.bots.kernel.engine.rulebook import rulebook
from buraco.bots.kernel.layout import DealState
from buraco.bots.kernel.playouts import play_out
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.structs import Array
from buraco.bots.matches import SINGLE_DEAL
from buraco.bots.search.encoding import as_rows, encode
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.weights import to_struct
from buraco.rules import Deal, Mode, view

CLOSE_RESULT = 100
"""A lead of fewer points than this counts as less than a whole win, which steadies the tuning."""


class SelfPlay:
    def __init__(self, mode: Mode, players: int, seed: int) -> None:
        seen = view(Deal.from_deck(mode, mode.pack, players), 0)
        table, unseen = encode(Knowledge.of(seen, (), SINGLE_DEAL), seed)
        # The first hand goes back among the unseen cards, so that each sample is a whole new deal.
        hand = [code for code in range(64) if table.once[0] >> code & 1]
        unseen.cards[unseen.total :] = hand + [0] * (len(unseen.cards) - len(mode.pack))
        unseen.total, unseen.missing[0], table.once[0], table.held[0] = len(mode.pack), len(hand), 0, 0
        self._tables = table, DealState.blank(), DealState.blank(), DealState.blank()
        self._unseen, self._rules = unseen, rulebook(mode).rules
        self._close_result = CLOSE_RESULT if mode.closing_run else CLOSE_RESULT / 5

    def play(self, styles: tuple[PolicyWeights, PolicyWeights], deals: int) -> tuple[Array, int]:
        """The first side's lead in each deal, and the number of turns in all."""
        scores = np.zeros((1, deals, 2), np.int64)
        turns = play_out(self._tables, self._unseen, self._rules, styles, as_rows([()]), scores)
        return scores[0, :, 0] - scores[0, :, 1], turns

    def edge(self, one: Mapping[str, float], other: Mapping[str, float], decks: int) -> float:
        """From 1, where the first weights win both deals of each deck, to -1."""
        first, second = to_struct(one), to_struct(other)
        dice, cards = self._unseen.dice, self._unseen.cards.copy()
        leads = self.play((first, second), decks)[0]
        self._unseen.dice, self._unseen.cards[:] = dice, cards
        leads = np.concatenate([leads, -self.play((second, first), decks)[0]])
        return float(np.tanh(leads / self._close_result).mean())
