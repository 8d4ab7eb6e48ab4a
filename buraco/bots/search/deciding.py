"""From what a seat knows to the moves of its best plan."""

from functools import lru_cache
from math import isqrt

from buraco.bots.kernel.engine.rulebook import rulebook
from buraco.bots.search.budget import Budget
from buraco.bots.search.encoding import to_moves
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Planner
from buraco.bots.search.race import race
from buraco.bots.search.simulation import Trials
from buraco.rules import Mode, Move


@lru_cache(64)
def best_moves(knowledge: Knowledge, budget: Budget) -> list[Move]:
    """Each question of a turn comes back to the same search, so the answer is kept."""
    trials = Trials(knowledge, budget.seed)
    plans = Planner(trials).plans(most=4 + isqrt(budget.playouts) // 6)
    return to_moves(race(plans, trials, budget).steps, knowledge.view) if plans else []


def prepare(mode: Mode) -> None:
    rulebook(mode)
