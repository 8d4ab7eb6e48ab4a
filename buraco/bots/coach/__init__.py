"""Internal. Judges a turn by what its player could know, and says why another play was better.

Importing this loads neither numpy nor the kernel. The first review does.
"""

from buraco.bots.coach.answers import Answer, Standing
from buraco.bots.coach.kinds import MistakeKind, Size
from buraco.bots.coach.review import review_decisions, review_turn
from buraco.bots.coach.swings import Swing, swing
from buraco.bots.coach.verdicts import Play, Verdict
from buraco.bots.coach.wording import drawbacks, explain, gain_in_words

__all__ = [
    "Answer",
    "MistakeKind",
    "Play",
    "Size",
    "Standing",
    "Swing",
    "Verdict",
    "drawbacks",
    "explain",
    "gain_in_words",
    "review_decisions",
    "review_turn",
    "swing",
]
