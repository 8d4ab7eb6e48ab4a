"""The levels are in order. The margins are wide, so a few seeded deals show it."""

from statistics import fmean

import pytest

from buraco.bots import LEVELS
from buraco.bots.arena.duels import Summary, duel
from buraco.bots.heuristic.players import draw_and_discard
from tests.buraco.bots.support import TABLES


@pytest.mark.parametrize(
    ("stronger", "weaker", "decks"),
    [(LEVELS["medium"], LEVELS["easy"], 2), (LEVELS["easy"], draw_and_discard, 1)],
    ids=["medium-easy", "easy-plain"],
)
def test_each_level_beats_the_one_below(stronger, weaker, decks):
    duels = (duel((stronger, weaker), mode, players=players, decks=decks, seed=1) for mode, players in TABLES)
    assert fmean(Summary.of(list(outcomes)).win for outcomes in duels) > 0.65
