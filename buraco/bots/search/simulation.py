"""Plays plans out on samples of the cards that a seat cannot see."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.kernel.engine.rulebook import rulebook
from buraco.bots.kernel.layout import DealState
from buraco.bots.kernel.playouts import play_out
from buraco.bots.kernel.structs import Array
from buraco.bots.search import evaluation
from buraco.bots.search.budget import TURNS_A_PLAYOUT
from buraco.bots.search.encoding import Steps, as_rows, encode
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.weights import tuned_weights
from buraco.rules import Phase, side_of


class Simulator:
    """Each call takes new samples, and tries all of its plans on the same ones."""

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        self.knowledge, seen = knowledge, knowledge.view
        self.rules, self.style = rulebook(seen.mode).rules, tuned_weights(seen.mode, seen.players)
        self.known, self.unseen = encode(knowledge, seed)
        self._tables = self.known, DealState.blank(), DealState.blank(), DealState.blank()
        self.spent = 0
        """How many play-outs, as a budget counts them."""

    def scores(self, plans: Sequence[Steps], samples: int) -> Array:
        """The deal's final scores, by plan, sample and side."""
        scores = np.empty((len(plans), samples, 2), np.int64)
        turns = play_out(self._tables, self.unseen, self.rules, (self.style, self.style), as_rows(plans), scores)
        self.spent += max(len(plans) * samples, turns // TURNS_A_PLAYOUT)
        return scores

    def values(self, plans: Sequence[Steps], samples: int) -> Array:
        """What the results are worth to the seat, by plan and sample."""
        seen, match = self.knowledge.view, self.knowledge.match
        blur = np.array([[evaluation.EXACT if self._closes(plan) else evaluation.ROUGH] for plan in plans])
        return evaluation.value(self.scores(plans, samples), blur, match, side_of(seen.turn), seen.mode)

    def _closes(self, plan: Steps) -> bool:
        """After the draw, each step parts with one card."""
        seen = self.knowledge.view
        is_out = seen.phase is Phase.PLAY and len(plan) == len(seen.hand)
        return is_out and bool(seen.mode.closing_run) and not self.knowledge.pot_is_waiting
