"""The order of the entries."""

from collections import Counter
from typing import NamedTuple

from buraco.tournaments.results import Results
from buraco.tournaments.scoring import score_round


class Standing(NamedTuple):
    entry: int
    vp: int
    mp: int


def standings(results: Results) -> list[Standing]:
    """Best first: by victory points, match points, the victory points won among those still level, and number."""
    matches = [scores for played in results.rounds for scores in score_round(results, played)]
    vp: Counter[int] = Counter()
    mp: Counter[int] = Counter()
    for scores in matches:
        for entry, score in scores.items():
            vp[entry] += score.vp
            mp[entry] += score.mp
    for adjustment in results.adjustments:
        vp[adjustment.entry] += adjustment.vp
        mp[adjustment.entry] += adjustment.mp

    among_the_level: Counter[int] = Counter()
    for scores in matches:
        is_rest = len(scores) == 1
        are_level = len({(vp[entry], mp[entry]) for entry in scores}) == 1
        if are_level and not is_rest:
            among_the_level.update({entry: score.vp for entry, score in scores.items()})

    rows = [Standing(entry, vp[entry], mp[entry]) for entry in range(len(results.entries))]
    return sorted(rows, key=lambda row: (-row.vp, -row.mp, -among_the_level[row.entry], row.entry))
