"""The reasons, kinds and sizes of mistakes. Reasons are stored, so their values never change."""

from enum import StrEnum

from buraco.i18n import gettext as _

_SMALLEST_CLEAR_COST = 0.05
_SMALLEST_LARGE_COST = 0.15


class VerdictReason(StrEnum):
    """Why another play was better."""

    NOTHING_BETTER = "nothing-better"
    GENERAL = "general"

    LEFT_RUN = "left-run"
    LEFT_FITTING_CARD = "left-fitting-card"
    LEFT_WILD = "left-wild"
    LEFT_THEIR_CARD = "left-their-card"
    LEFT_PILE = "left-pile"
    TOOK_PILE = "took-pile"
    TOOK_PILE_WITH_WILD = "took-pile-with-wild"
    MISPLACED_TOP_CARD = "misplaced-top-card"

    MISSED_CLOSE = "missed-close"
    CLOSED_EARLY = "closed-early"
    MISSED_POT = "missed-pot"
    RUSHED_POT = "rushed-pot"

    DIRTIED_RUN = "dirtied-run"
    DIRTIED_SIX = "dirtied-six"
    MISSED_RUN = "missed-run"
    SPENT_WILD = "spent-wild"
    HELD_POINTS = "held-points"
    HELD_BACK = "held-back"
    MELDED_EARLY = "melded-early"

    DISCARDED_WILD = "discarded-wild"
    FED_RUN = "fed-run"
    FED_NEEDLESSLY = "fed-needlessly"
    FED_MELD = "fed-meld"
    DISCARDED_FITTING_CARD = "discarded-fitting-card"
    DISCARDED_USEFUL_CARD = "discarded-useful-card"
    OTHER_DISCARD = "other-discard"


class MistakeKind(StrEnum):
    PILE = "pile"
    FEEDING = "feeding"
    WILDS = "wilds"
    MELDING = "melding"
    DISCARDING = "discarding"
    GOING_OUT = "going-out"
    OTHER = "other"

    @staticmethod
    def of(reason: str) -> "MistakeKind":
        return next((kind for kind, reasons in _REASONS_BY_KIND.items() if reason in reasons), MistakeKind.OTHER)

    @property
    def label(self) -> str:
        return {
            MistakeKind.PILE: _("Taking or leaving the pile"),
            MistakeKind.FEEDING: _("Feeding the other side"),
            MistakeKind.WILDS: _("Using wild cards"),
            MistakeKind.MELDING: _("What to put down, and when"),
            MistakeKind.DISCARDING: _("Choosing a discard"),
            MistakeKind.GOING_OUT: _("The pot and closing"),
            MistakeKind.OTHER: _("The turn as a whole"),
        }[self]

    @property
    def tip(self) -> str:
        return {
            MistakeKind.PILE: _("Before you draw, ask what the pile would give you, and what it would give them."),
            MistakeKind.FEEDING: _("Before you discard, try the card on each of the other side’s melds."),
            MistakeKind.WILDS: _("Keep a wild card until it wins you something: a run, the pot or the deal."),
            MistakeKind.MELDING: _("Put down what builds towards a run, and hold few points when the end is near."),
            MistakeKind.DISCARDING: _("Let go of the card that goes with nothing in your hand or on the table."),
            MistakeKind.GOING_OUT: _("On each turn, see whether you could empty your hand, and what that would bring."),
            MistakeKind.OTHER: _("Plan the whole turn, with its discard, before you put down a card."),
        }[self]


_REASONS_BY_KIND = {
    MistakeKind.PILE: (
        VerdictReason.LEFT_RUN,
        VerdictReason.LEFT_FITTING_CARD,
        VerdictReason.LEFT_WILD,
        VerdictReason.LEFT_THEIR_CARD,
        VerdictReason.LEFT_PILE,
        VerdictReason.TOOK_PILE,
        VerdictReason.MISPLACED_TOP_CARD,
    ),
    MistakeKind.FEEDING: (VerdictReason.FED_RUN, VerdictReason.FED_NEEDLESSLY, VerdictReason.FED_MELD),
    MistakeKind.WILDS: (
        VerdictReason.TOOK_PILE_WITH_WILD,
        VerdictReason.DIRTIED_RUN,
        VerdictReason.DIRTIED_SIX,
        VerdictReason.SPENT_WILD,
        VerdictReason.DISCARDED_WILD,
    ),
    MistakeKind.MELDING: (
        VerdictReason.MISSED_RUN,
        VerdictReason.HELD_POINTS,
        VerdictReason.HELD_BACK,
        VerdictReason.MELDED_EARLY,
    ),
    MistakeKind.DISCARDING: (
        VerdictReason.DISCARDED_FITTING_CARD,
        VerdictReason.DISCARDED_USEFUL_CARD,
        VerdictReason.OTHER_DISCARD,
    ),
    MistakeKind.GOING_OUT: (
        VerdictReason.MISSED_CLOSE,
        VerdictReason.CLOSED_EARLY,
        VerdictReason.MISSED_POT,
        VerdictReason.RUSHED_POT,
    ),
}


class Size(StrEnum):
    NONE = "none"
    SMALL = "small"
    CLEAR = "clear"
    LARGE = "large"

    @staticmethod
    def of(cost: float) -> "Size":
        """The size of a mistake that costs this much."""
        cost = round(cost, 2)  # As it is shown.
        if cost >= _SMALLEST_LARGE_COST:
            return Size.LARGE
        return Size.CLEAR if cost >= _SMALLEST_CLEAR_COST else Size.SMALL

    @property
    def label(self) -> str:
        return {
            Size.NONE: _("A sound play"),
            Size.SMALL: _("A small slip"),
            Size.CLEAR: _("A mistake"),
            Size.LARGE: _("A big mistake"),
        }[self]

    @property
    def better_label(self) -> str:
        """Introduces the other play."""
        return {
            Size.NONE: _("Also good:"),
            Size.SMALL: _("A little better:"),
            Size.CLEAR: _("Better:"),
            Size.LARGE: _("Much better:"),
        }[self]
