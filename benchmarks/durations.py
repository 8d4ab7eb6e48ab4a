"""Print the typical deal of each mode, for the lobby's estimates in games/lobby/durations.py.

The `medium` computer plays itself in the arena, on 100 decks for each row.
"""

from statistics import fmean

from buraco.bots import LEVELS
from buraco.bots.arena.duels import duel
from buraco.rules import MODES

DECKS = 100


def main() -> None:
    for key, mode in MODES.items():
        for players in mode.table_sizes:
            outcomes = list(duel((LEVELS["medium"], LEVELS["medium"]), mode, players=players, decks=DECKS))
            turns = fmean(outcome.turns for outcome in outcomes)
            points = fmean(outcome.points for outcome in outcomes)
            print(f'    ("{key}", {players}): TypicalDeal(turns={turns:.0f}, points={points:.0f}),', flush=True)


if __name__ == "__main__":
    main()
