"""What a table page says of the tournament that its game belongs to."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from buraco.rules.sides import SIDES, other_side
from games.display.numbers import points
from games.models import Game
from tournaments.display.timer import Timer
from tournaments.models import Fixture


@dataclass(frozen=True)
class Sitting:
    """The fixture's game would lead templates to hidden cards, so its field begins with `_`."""

    _fixture: Fixture
    _now: datetime

    @property
    def name(self) -> str:
        return self._fixture.round.tournament.name

    @property
    def url(self) -> str:
        return self._fixture.round.tournament.get_absolute_url()

    @property
    def place(self) -> str:
        played = self._fixture.round
        figures = {"round": played.number, "rounds": len(played.tournament.systems), "table": self._fixture.table}
        return _("Round %(round)s of %(rounds)s, table %(table)s") % figures

    @property
    def timer(self) -> Timer:
        played = self._fixture.round
        return Timer(played.started_at, played.deadline, self._now)

    @property
    def ruling(self) -> str:
        """How the game counts, where that is not by its score."""
        fixture = self._fixture
        game = fixture.game
        if game is None or not fixture.is_over:
            return ""
        if len(fixture.absent) == len(SIDES):
            return _("Neither side scores in this round.")
        if fixture.scores == game.scores and game.outcome == Game.Outcome.PLAYED:
            return ""
        names = fixture.names
        if fixture.absent:
            return _("It counts as a walkover for %(name)s.") % {"name": names[other_side(fixture.absent[0])]}
        totals = [f"{name} {points(total)}" for name, total in zip(names, fixture.scores, strict=True)]
        return _("The result that counts: %(totals)s.") % {"totals": ", ".join(totals)}

    @property
    def has_round_to_come(self) -> bool:
        """Whether the evening goes on, and its next round has yet to start."""
        played = self._fixture.round
        tournament = played.tournament
        is_latest = not tournament.rounds.filter(number__gt=played.number).exists()
        return tournament.is_evening and tournament.is_running and is_latest and played.number < len(tournament.systems)
