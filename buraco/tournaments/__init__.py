"""Pairing and scoring for tournaments, on the standard library alone.

The names in `__all__` are the public interface. The modules that hold them are internal.
"""

from buraco.tournaments.files import read_results, results_from_json, results_to_json
from buraco.tournaments.pairing import check_systems, most_rounds, next_round, round_robin
from buraco.tournaments.results import Adjustment, Match, Results, Score, System
from buraco.tournaments.scoring import mean_margin, rest_score, score_round, victory_points
from buraco.tournaments.standings import Standing, standings

__all__ = [
    "Adjustment",
    "Match",
    "Results",
    "Score",
    "Standing",
    "System",
    "check_systems",
    "mean_margin",
    "most_rounds",
    "next_round",
    "read_results",
    "rest_score",
    "results_from_json",
    "results_to_json",
    "round_robin",
    "score_round",
    "standings",
    "victory_points",
]
