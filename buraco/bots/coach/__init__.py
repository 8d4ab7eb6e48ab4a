"""Internal. Judges a turn by what its player could know, and says why another play was better.

Importing this loads neither numpy nor the kernel. The first review does.
"""

from buraco.bots.coach.review import review_turn
from buraco.bots.coach.verdicts import Verdict
from buraco.bots.coach.wording import explain

__all__ = ["Verdict", "explain", "review_turn"]
