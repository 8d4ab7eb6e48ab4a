"""Plays plans out on samples of the cards that a seat cannot see."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.kernel.layout import Table
from buraco.bots.kernel.playouts import play_out
from buraco.bots.kernel.records import Array
from buraco.bots.kernel.rulebook import rulebook
from buraco.bots.search import stakes
from buraco.bots.search.encoding import Steps, as_rows, encode
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.styles import tuned_style
from buraco.rules import side_of


class Trials:
    """Each call takes new samples, and tries all of its plans on the same ones."""

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        self.knowledge, seen = knowledge, knowledge.view
        self.rules, self.style = rulebook(seen.mode).rules, tuned_style(seen.mode, seen.players)
        self.known, self.unseen = encode(knowledge, seed)
        self._tables = self.known, Table.blank(), Table.blank(), Table.blank()

    def scores(self, plans: Sequence[Steps], samples: int) -> Array:
        """The deal's final scores, by plan, sample and side."""
        scores = np.empty((len(plans), samples, 2), np.int64)
        play_out(self._tables, self.unseen, self.rules, (self.style, self.style), as_rows(plans), scores)
        return scores

    def values(self, plans: Sequence[Steps], samples: int) -> Array:
        """What the results are worth to the seat, by plan and sample."""
        scores, seen = self.scores(plans, samples), self.knowledge.view
        side = side_of(seen.turn)
        return stakes.value(scores[..., side], scores[..., 1 - side], self.knowledge.match, side, seen.mode)
