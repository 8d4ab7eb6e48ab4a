"""One player's games with people, as far as a viewer may see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from accounts.models import User
from buraco.rules import MODES
from buraco.rules.sides import of_side, other_side
from games import results
from games.display.labels import mode_title
from games.display.melds import ShownMeld
from games.models import BestRun, Game, Luck, Seat
from games.models.games import CALLED_OFF_OUTCOMES, side_in_sql
from games.models.ratings import FIRST_MU, shown
from games.names import side_name
from games.store import meld_of, mode_of

_BEST_RUNS = 3
_HAS_ENDED = Q(game__finished_at__isnull=False)
_WON = Q(left_at=None, game__winner=side_in_sql("number"))
_DRAWN = Q(left_at=None, game__winner=None)
_COUNTS = {"played": Count("id"), "won": Count("id", filter=_WON), "drawn": Count("id", filter=_DRAWN)}


class WinsAndLosses(NamedTuple):
    played: int
    won: int
    drawn: int

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn


class Reliability(NamedTuple):
    ended: int
    finished: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means every one."""
        return 100 * self.finished // self.ended


class Wilds(NamedTuple):
    deals: int
    wilds: int
    expected: float
    variance: float

    @property
    def usual(self) -> tuple[int, int]:
        """The range in which about 19 of 20 players would be."""
        spread = 2 * sqrt(self.variance)
        return max(round(self.expected - spread), 0), round(self.expected + spread)


class PastGame(NamedTuple):
    game: Game
    opponents: str
    opposing_seats: list[Seat]
    verdict: str
    has_won: bool


@dataclass(frozen=True)
class Career:
    player: User
    viewer_id: int | None

    @cached_property
    def by_mode(self) -> list[tuple[str, WinsAndLosses]]:
        rows = self._visible().values("game__mode").annotate(**_COUNTS).values_list("game__mode", *_COUNTS)
        records = {mode: WinsAndLosses(*counts) for mode, *counts in rows}
        return [(mode_title(key), records[key]) for key in MODES if key in records]

    @cached_property
    def against_viewer(self) -> WinsAndLosses:
        return WinsAndLosses(**self._with_viewer(as_partners=False).aggregate(**_COUNTS))

    @cached_property
    def beside_viewer(self) -> WinsAndLosses:
        return WinsAndLosses(**self._with_viewer(as_partners=True).aggregate(**_COUNTS))

    @property
    def has_met_viewer(self) -> bool:
        return bool(self.against_viewer.played or self.beside_viewer.played)

    @cached_property
    def reliability(self) -> Reliability:
        """How often the player stays to the end. Private games count, since a percentage gives none of them away."""
        ended = self._all().filter(_HAS_ENDED | Q(left_at__isnull=False), was_removed=False)
        return Reliability(**ended.aggregate(ended=Count("id"), finished=Count("id", filter=Q(left_at=None))))

    @cached_property
    def ratings(self) -> list[int]:
        """The player's rating at the start, and after each rated game."""
        changes = self.player.rating_changes.order_by("id").values_list("mu", flat=True)
        return [shown(mu) for mu in accumulate(changes, initial=FIRST_MU)]

    @cached_property
    def best_runs(self) -> list[tuple[Game, ShownMeld]]:
        runs = (
            BestRun.objects.filter(seat__in=self._visible()).select_related("seat__game").order_by("-points", "-seat")
        )
        return [(run.seat.game, _shown_run(run)) for run in runs[:_BEST_RUNS]]

    @cached_property
    def wilds(self) -> Wilds:
        """The wilds in the player's opening hands. Practice and private games count, since a sum gives none away."""
        sums = Luck.objects.filter(seat__user=self.player).aggregate(*(Sum(name) for name in Wilds._fields))
        return Wilds(*(total or 0 for total in sums.values()))

    def seats(self) -> QuerySet[Seat]:
        """The seats to pass to `past_games`, newest first."""
        return (
            self._visible().select_related("game").prefetch_related("game__seats__user").order_by("-game__finished_at")
        )

    def _all(self) -> QuerySet[Seat]:
        """A game that was called off counts only against someone who had left it."""
        seats = self.player.seats.not_solo().exclude(game__outcome=Game.Outcome.ANNULLED)
        return seats.exclude(game__outcome__in=CALLED_OFF_OUTCOMES, left_at=None).order_by()

    def _visible(self) -> QuerySet[Seat]:
        return self._all().filter(
            _HAS_ENDED, Q(game__is_public=True) | Q(game__in=self._viewers_seats().values("game"))
        )

    def _viewers_seats(self) -> QuerySet[Seat]:
        return Seat.objects.filter(user=self.viewer_id or 0)

    def _with_viewer(self, *, as_partners: bool) -> QuerySet[Seat]:
        if self.viewer_id in (None, self.player.id):
            return Seat.objects.none()
        viewers_seat = self._viewers_seats().filter(game=OuterRef("game")).alias(viewers_side=side_in_sql("number"))
        same_side = Q(viewers_side=OuterRef("own_side"))
        viewers_seat = viewers_seat.filter(same_side if as_partners else ~same_side)
        return self._all().annotate(own_side=side_in_sql("number")).filter(_HAS_ENDED, Exists(viewers_seat))


def past_games(seats: Sequence[Seat]) -> list[PastGame]:
    return [
        PastGame(
            seat.game,
            side_name(list(seat.game.seats.all()), other_side(seat.side), None),
            of_side(list(seat.game.seats.all()), other_side(seat.side)),
            _verdict(seat),
            results.has_won(seat),
        )
        for seat in seats
    ]


def _verdict(seat: Seat) -> str:
    if seat.left_at and not seat.was_removed:
        return _("Left")
    if seat.game.winner is None and not seat.left_at:
        return _("A draw")
    return _("Won") if results.has_won(seat) else _("Lost")


def _shown_run(run: BestRun) -> ShownMeld:
    mode = mode_of(run.seat.game)
    return ShownMeld.of(meld_of(run.cards, mode), mode)
