"""Plays plans out on samples of the cards that a seat cannot see."""

from collections.abc import Sequence
from math import inf
from time import thread_time

import numpy as np

from buraco.bots.kernel.dealing import settle_guesses
from buraco.bots.kernel.engine.rulebook import rulebook
from buraco.bots.kernel.layout import SIDE_COUNT, DealState
from buraco.bots.kernel.playouts import NO_HORIZON, play_out
from buraco.bots.kernel.structs import Array
from buraco.bots.search import evaluation
from buraco.bots.search.budget import TURNS_A_PLAYOUT, USUAL_NARROW_LEAD
from buraco.bots.search.encoding import Steps, as_rows, encode
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.weights import has_networks, tuned_weights
from buraco.rules import Phase, side_of
from buraco.rules.modes import allows_closing
from buraco.rules.views import pot_is_waiting


class Simulator:
    """Plays out from one position. Each call takes new samples, and tries all of its plans on the same ones."""

    def __init__(
        self, knowledge: Knowledge, seed: int, seconds: float | None = None, narrow_lead: int = USUAL_NARROW_LEAD
    ) -> None:
        seen = knowledge.view
        self.knowledge = knowledge
        self.side = side_of(seen.turn)
        self._narrow_lead = narrow_lead
        self.rules = rulebook(seen.mode).rules
        self.weights = tuned_weights(seen.mode, seen.players)
        self.known, self.unseen = encode(knowledge, seed)
        self._states = self.known, DealState.blank(), DealState.blank(), DealState.blank()
        self.sample = DealState.blank()
        """One way in which the unseen cards could lie."""
        settle_guesses(self.sample, self.known, self.unseen, self.rules, self.weights.networks)
        # The clock starts here, since the first search under some rules has had to build their tables.
        self._deadline = inf if seconds is None else thread_time() + seconds
        self.spent = 0
        """How many play-outs it has made, as a budget counts them."""

    def is_out_of_time(self) -> bool:
        """Whether its `seconds` of processor time have passed. It still plays out when it is asked to."""
        return thread_time() > self._deadline

    def scores(self, plans: Sequence[Steps], samples: int) -> Array:
        """The deal's final scores, by plan, sample and side."""
        scores, _spreads = self._play_out(plans, samples, NO_HORIZON)
        return scores

    def values(self, plans: Sequence[Steps], samples: int) -> Array:
        """What the results are worth to the seat, by plan and sample."""
        return self._evaluate(plans, self.scores(plans, samples))

    def forecasts(self, plans: Sequence[Steps], samples: int, horizon: int) -> Array:
        """The same, from play-outs that stop after some turns and forecast the rest. They vary far less."""
        if not has_networks(self.knowledge.view.mode):
            return self.values(plans, samples)
        scores, spreads = self._play_out(plans, samples, horizon)
        return self._value(scores, np.where(spreads > 0, spreads, self._final_spreads(plans)))

    def _play_out(self, plans: Sequence[Steps], samples: int, horizon: int) -> tuple[Array, Array]:
        results = np.empty((len(plans), samples, SIDE_COUNT), np.int64), np.empty((len(plans), samples))
        both_sides = self.weights, self.weights
        turns = play_out(self._states, self.unseen, self.rules, both_sides, as_rows(plans), horizon, results)
        self.spent += max(len(plans) * samples, turns // TURNS_A_PLAYOUT)
        return results

    def _evaluate(self, plans: Sequence[Steps], scores: Array) -> Array:
        return self._value(scores, self._final_spreads(plans))

    def _value(self, scores: Array, spreads: Array) -> Array:
        return evaluation.value(scores, spreads, self.knowledge.match, self.side, self.knowledge.view.mode)

    def _final_spreads(self, plans: Sequence[Steps]) -> Array:
        return np.array([[self._spread(plan)] for plan in plans])

    def _spread(self, plan: Steps) -> int:
        seen = self.knowledge.view
        # After the draw, each step parts with one card.
        empties_hand = seen.phase is Phase.PLAY and len(plan) == len(seen.hand)
        if empties_hand and allows_closing(seen.mode) and not pot_is_waiting(seen, self.side):
            return evaluation.SPREAD_OF_A_CLOSE
        return self._narrow_lead
