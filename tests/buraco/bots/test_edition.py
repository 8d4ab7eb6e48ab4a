"""A level's moves change only with the edition."""

from dataclasses import replace
from hashlib import blake2b
from itertools import islice

from buraco.bots import LEVELS, Searcher
from buraco.bots.levels import EDITION
from buraco.rules import MODES
from tests.buraco.bots.support import decisions

FINGERPRINTS = {2: "83b0db2396d985b1", 3: "901fe9dd53077fae"}
"""When the moves change, raise `EDITION` and add a line here. Never change the line of a released edition."""

TABLES = [("open", 2), ("closed", 4), ("burraco", 2), ("quick", 2)]
MOVES_A_TABLE = {"easy": 200, "medium": 200, "hard": 40, "expert": 2}


def untimed(bot):
    """The bot without its time cap, which a busy machine could reach."""
    return Searcher(replace(bot.budget, seconds=None)) if isinstance(bot, Searcher) else bot


def test_the_levels_make_the_moves_of_their_edition():
    moves = [
        str(move)
        for level, bot in LEVELS.items()
        for mode, players in TABLES
        for _deal, _question, move in islice(decisions(untimed(bot), MODES[mode], players), MOVES_A_TABLE[level])
    ]
    assert blake2b(",".join(moves).encode(), digest_size=8).hexdigest() == FINGERPRINTS[EDITION]
