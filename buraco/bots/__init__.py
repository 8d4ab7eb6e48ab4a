"""Computer players: a seat's view in, a move out.

The names in `__all__` are the public interface. The modules that hold them are internal.
"""

from buraco.bots.levels import LEVELS
from buraco.bots.matches import Match
from buraco.bots.questions import Bot, Question, ask, play_turn
from buraco.bots.search.budget import Budget
from buraco.bots.search.searcher import Searcher

__all__ = ["LEVELS", "Bot", "Budget", "Match", "Question", "Searcher", "ask", "play_turn"]
