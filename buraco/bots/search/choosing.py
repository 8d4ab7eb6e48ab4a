"""One search: find the plans, race them, and check a winner that looks foolish."""

from dataclasses import replace
from functools import lru_cache
from math import isqrt

from buraco.bots.search.budget import Budget
from buraco.bots.search.encoding import to_moves
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Plan, Planner
from buraco.bots.search.race import race
from buraco.bots.search.scouting import scout
from buraco.bots.search.scruples import proof_needed
from buraco.bots.search.simulation import Simulator
from buraco.bots.search.weights import has_networks
from buraco.rules import Move, Phase, opening_due

_ERRORS_OF_PROOF = 2
_FEWEST_SAMPLES_OF_PROOF = 30
_MOST_SAMPLES_OF_PROOF = 1500
"""They are played out with no look at the clock."""


@lru_cache(64)
def best_moves(knowledge: Knowledge, budget: Budget) -> list[Move]:
    """The moves of the best plan. Each question of a turn comes back to the same search, so the answer is cached."""
    simulator = Simulator(knowledge, budget.seed, budget.seconds, budget.narrow_lead)
    plans = _plans(simulator, budget)
    if not plans:
        return []
    return to_moves(_best(plans, simulator, budget).steps, knowledge.view)


def _plans(simulator: Simulator, budget: Budget) -> list[Plan]:
    seen = simulator.knowledge.view
    planner = Planner(simulator)
    scouted = []
    if seen.phase is Phase.PLAY and has_networks(seen.mode) and not opening_due(seen, simulator.side):
        scouted = scout(simulator, planner.policy_melding(), budget)
    # A larger budget can tell more plans apart: about 6 with 200 play-outs, and 22 with 12,000.
    return planner.plans(4 + isqrt(budget.playouts) // 6 + len(scouted) // 2, scouted)


def _best(plans: list[Plan], simulator: Simulator, budget: Budget) -> Plan:
    """The winner of the race, unless it looks foolish and fails to prove itself against the best plan that does not."""
    winner = race(plans, simulator, budget)
    proof = proof_needed(winner.steps, simulator)
    if not proof:
        return winner
    blameless = [plan for plan in plans if not proof_needed(plan.steps, simulator)]
    if not blameless:
        return winner
    rival = race(blameless, simulator, replace(budget, playouts=budget.playouts // 2))
    if simulator.is_out_of_time():
        return rival
    # The samples that chose the winner flatter it, so the proof takes new ones.
    samples = min(max(budget.playouts // 4, _FEWEST_SAMPLES_OF_PROOF), _MOST_SAMPLES_OF_PROOF)
    ours, theirs = simulator.forecasts([winner.steps, rival.steps], samples, budget.horizon)
    gains = ours - theirs
    is_proven = gains.mean() - _ERRORS_OF_PROOF * gains.std() / samples**0.5 > proof
    return winner if is_proven else rival
