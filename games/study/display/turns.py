"""One of the player's turns in a review."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from buraco.bots import coach
from games.study.display.decisions import ShownDecision


@dataclass(frozen=True, eq=False)
class ShownTurn:
    number: int
    """As the replay counts them."""
    decision: ShownDecision
    swing: coach.Swing | None

    @property
    def verdict(self) -> coach.Verdict:
        return self.decision.verdict

    @property
    def number_before(self) -> int:
        return self.number - 1

    @property
    def address(self) -> str:
        """Its fragment brings the graph into view, with the focus on this turn."""
        return f"?turn={self.number}#turn-{self.number}"

    @property
    def chance(self) -> int:
        """In percent."""
        return round(100 * self.verdict.chance)

    @property
    def depth(self) -> int:
        """How far down the graph its point lies, in percent."""
        return 100 - self.chance

    @property
    def is_luck(self) -> bool:
        return self.swing is not None and self.swing.is_luck

    @property
    def change(self) -> int:
        """Of a big swing, in percentage points: the difference between the rounded chances that its text names."""
        return round(100 * self.swing.after) - round(100 * self.swing.before) if self.swing else 0

    @property
    def label(self) -> str:
        """What the graph shows of it, for a screen reader."""
        parts = [_("Turn %(number)s: %(chance)s%%") % {"number": self.number, "chance": self.chance}]
        if self.verdict.is_mistake:
            parts.append(self.verdict.size.label)
        if self.is_luck:
            parts.append(_("Luck"))
        return ". ".join(parts)
