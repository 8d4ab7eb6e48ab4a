"""What a table page says of the tournament that its game belongs to."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from buraco.rules.sides import SIDES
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
        if fixture.absent:
            return _("It counts as a walkover.")
        if fixture.scores != game.scores or not game.has_result:
            return _("A director has set the result.")
        return _("The finished deals stand as the result.") if game.outcome == Game.Outcome.LEFT else ""

    @property
    def has_round_to_come(self) -> bool:
        """Whether the evening goes on, and its next round has yet to start."""
        played = self._fixture.round
        tournament = played.tournament
        is_latest = not tournament.rounds.filter(number__gt=played.number).exists()
        return tournament.is_evening and tournament.is_running and is_latest and played.number < len(tournament.systems)
