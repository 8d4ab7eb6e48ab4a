"""Each side's melds, and how far it is on the way to closing."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from buraco import rules
from buraco.rules.modes import allows_closing
from buraco.rules.sides import of_side
from games.display.melds import ShownMeld
from games.display.race import short_side_name
from games.models import Seat
from games.names import side_name
from games.play.display import turn_log
from games.play.display.highlights import MeldMarks
from games.store import LogEvent


class Need(NamedTuple):
    """A condition for closing."""

    name: str
    is_met: bool
    detail: str = ""

    @property
    def state(self) -> str:
        return self.detail or (_("done") if self.is_met else _("not yet"))


class ShownSide(NamedTuple):
    number: int
    name: str
    short_name: str
    seats: list[Seat]
    melds: list[tuple[ShownMeld, MeldMarks | None]]
    points: int
    """The points on the table. A live score that counted hands would give them away."""
    needs: tuple[Need, ...]
    opening: int
    """What its first melds must be worth, while it is vulnerable and has none."""

    @classmethod
    def of(
        cls, view: rules.View, side: int, seats: Sequence[Seat], log: Sequence[LogEvent], *, is_playable: bool = False
    ) -> Self:
        viewer = None if view.seat is None else seats[view.seat]
        marked = turn_log.just_melded(log, view.seat)
        melds = []
        for number, meld in enumerate(view.melds[side]):
            shown = ShownMeld.of(meld, view.mode, marked.get((side, number), ()))
            marks = MeldMarks.of(meld, view) if is_playable else None
            melds.append((shown, marks))
        return cls(
            number=side,
            name=side_name(seats, side, viewer),
            short_name=short_side_name(seats, side, viewer),
            seats=of_side(seats, side),
            melds=melds,
            points=sum(shown.points for shown, _marks in melds),
            needs=_closing_needs(view, side),
            opening=rules.opening_due(view, side),
        )


def last_card_rule(mode: rules.Mode) -> str:
    """The last item of what a side needs in order to close."""
    if mode.close_on_wild:
        return _("To meld or discard your last card") if mode.close_by_melding else _("To discard your last card")
    if mode.close_by_melding:
        return _("To meld your last card, or discard it if it is not a joker or a 2")
    return _("To discard your last card, which cannot be a joker or a 2")


def _closing_needs(view: rules.View, side: int) -> tuple[Need, ...]:
    """A pot is needed only while there is one to take."""
    mode = view.mode
    if not allows_closing(mode):
        return ()
    needs = []
    if view.pot_taken[side] or view.pots_left:
        is_unused = any(rules.side_of(seat) == side for seat in view.pot_unused)
        detail = _("pot not yet used") if is_unused else ""
        needs.append(Need(pgettext("needed to close", "Pot"), view.pot_taken[side], detail))
    is_clean = mode.closing_run is rules.ClosingRun.CLEAN
    run = pgettext("needed to close", "Clean run") if is_clean else pgettext("needed to close", "Run")
    return (*needs, Need(run, rules.has_closing_run(view.melds[side], mode)))
