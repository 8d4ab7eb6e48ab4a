"""Computer players: a seat's view in, a move out.

The names in `__all__` are the public interface. The modules that hold them are internal.
"""

from buraco.bots.levels import LEVELS
from buraco.bots.questions import Bot, Question, ask, play_turn

__all__ = ["LEVELS", "Bot", "Question", "ask", "play_turn"]
