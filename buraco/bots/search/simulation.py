"""Plays plans out on samples of the cards that a seat cannot see."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.kernel.engine.rulebook import rulebook
from buraco.bots.kernel.layout import SIDE_COUNT, DealState
from buraco.bots.kernel.playouts import play_out
from buraco.bots.kernel.structs import Array
from buraco.bots.search import evaluation
from buraco.bots.search.budget import TURNS_A_PLAYOUT
from buraco.bots.search.encoding import Steps, as_rows, encode
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.weights import tuned_weights
from buraco.rules import Phase, side_of
from buraco.rules.modes import allows_closing
from buraco.rules.views import pot_is_waiting


class Simulator:
    """Plays out from one position. Each call takes new samples, and tries all of its plans on the same ones."""

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        seen = knowledge.view
        self.knowledge = knowledge
        self.side = side_of(seen.turn)
        self.rules = rulebook(seen.mode).rules
        self.weights = tuned_weights(seen.mode, seen.players)
        self.known, self.unseen = encode(knowledge, seed)
        self._states = self.known, DealState.blank(), DealState.blank(), DealState.blank()
        self.spent = 0
        """How many play-outs it has made, as a budget counts them."""

    def scores(self, plans: Sequence[Steps], samples: int) -> Array:
        """The deal's final scores, by plan, sample and side."""
        scores = np.empty((len(plans), samples, SIDE_COUNT), np.int64)
        turns = play_out(self._states, self.unseen, self.rules, (self.weights, self.weights), as_rows(plans), scores)
        self.spent += max(len(plans) * samples, turns // TURNS_A_PLAYOUT)
        return scores

    def values(self, plans: Sequence[Steps], samples: int) -> Array:
        """What the results are worth to the seat, by plan and sample."""
        return self._evaluate(plans, self.scores(plans, samples))

    def _evaluate(self, plans: Sequence[Steps], scores: Array) -> Array:
        spread_by_plan = np.array([[self._spread(plan)] for plan in plans])
        return evaluation.value(scores, spread_by_plan, self.knowledge.match, self.side, self.knowledge.view.mode)

    def _spread(self, plan: Steps) -> int:
        seen = self.knowledge.view
        # After the draw, each step parts with one card.
        empties_hand = seen.phase is Phase.PLAY and len(plan) == len(seen.hand)
        if empties_hand and allows_closing(seen.mode) and not pot_is_waiting(seen, self.side):
            return evaluation.SPREAD_OF_A_CLOSE
        return evaluation.SPREAD_OF_A_PLAYOUT
