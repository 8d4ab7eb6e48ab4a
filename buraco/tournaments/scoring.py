"""What each match is worth."""

from bisect import bisect_left
from collections.abc import Sequence

from buraco.tournaments.results import VP_IN_A_MATCH, Match, Results, Score

_SHORT_MATCH = (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000)
# By the number of deals, the largest margin that gives the winner 10, 11, … 19 victory points.
_LARGEST_MARGINS = {
    1: _SHORT_MATCH,
    2: _SHORT_MATCH,
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}
_RESTS = {1: Score(14, 305), 2: Score(14, 305), 3: Score(14, 355), 4: Score(12, 305)}
_DRAW = VP_IN_A_MATCH // 2
_NOTHING = Score(0, 0)
_FEWEST_FOR_A_MEAN = 2
_STEP = 5


def victory_points(margin: int, deals: int) -> int:
    """An entry's share of the 20, for its signed margin in a match of this many deals."""
    lead = bisect_left(_LARGEST_MARGINS[deals], abs(margin))
    return _DRAW + lead if margin > 0 else _DRAW - lead


def rest_score(deals: int) -> Score:
    """What a rest is usually worth."""
    return _RESTS[deals]


def mean_margin(matches: Sequence[Match]) -> int | None:
    """What the cards of a duplicate round were worth to side 0. None if too few matches were played whole."""
    margins = [match.margin for match in matches if match.is_played and not match.cut_short]
    if len(margins) < _FEWEST_FOR_A_MEAN:
        return None
    total = sum(margins)
    # To the nearest 5, with halves away from zero. `round` would take them to the even number.
    steps, remainder = divmod(abs(total), _STEP * len(margins))
    if 2 * remainder >= _STEP * len(margins):
        steps += 1
    return steps * _STEP if total > 0 else -steps * _STEP


def score_round(results: Results, matches: Sequence[Match]) -> list[dict[int, Score]]:
    """For each match of a round, what it brings each of its entries."""
    mean = mean_margin(matches) if results.duplicate else None
    rest = results.rest or rest_score(results.deals)
    return [
        _score_played(match, results.deals, mean) if match.is_played else _score_unplayed(match, rest)
        for match in matches
    ]


def _score_played(match: Match, deals: int, mean: int | None) -> dict[int, Score]:
    margin = match.margin
    if mean is not None and not match.cut_short:
        margin -= mean
    first, second = match.entries
    score = Score(victory_points(margin, deals), margin)
    return {first: score, second: _opposite(score)}


def _score_unplayed(match: Match, rest: Score) -> dict[int, Score]:
    if set(match.absent) == set(match.entries):
        return dict.fromkeys(match.entries, _NOTHING)
    return {entry: _opposite(rest) if entry in match.absent else rest for entry in match.entries}


def _opposite(score: Score) -> Score:
    return Score(VP_IN_A_MATCH - score.vp, -score.mp)
