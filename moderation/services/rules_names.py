"""The names that players give their rules, which everyone who sees the table reads."""

from django.db.models import OuterRef, Q, Subquery

from accounts.models import User
from common import sockets
from games.lobby.models import Place, Table
from games.matches.models import Entrant, Match
from games.models import Game
from games.sockets import LOBBY_CHANGED


def remove_from_play(locked_player: User) -> None:
    """Take the name off every unfinished table, match and game that the player hosts. The rules stay."""
    first_seated = Place.objects.filter(table=OuterRef("id")).order_by("id").values("user")[:1]
    tables = Table.objects.filter(places__user=locked_player).alias(first=Subquery(first_seated))
    tables = tables.filter(first=locked_player.id)
    first_entered = Entrant.objects.filter(match=OuterRef("id")).order_by("id").values("user")[:1]
    matches = Match.objects.filter(entrants__user=locked_player, is_organised=False, finished_at=None)
    matches = matches.alias(first=Subquery(first_entered)).filter(first=locked_player.id)
    is_hosted = Q(id__in=tables.values("game")) | Q(id__in=Entrant.objects.filter(match__in=matches).values("game"))

    # Games come last, as they do in the order of locks.
    unfinished = (
        tables.filter(status__in=(Table.Status.OPEN, Table.Status.STARTED), game__finished_at=None),
        matches,
        Game.objects.filter(is_hosted, finished_at=None),
    )
    if sum(rows.exclude(rules_name="").update(rules_name="") for rows in unfinished):
        sockets.send([LOBBY_CHANGED])
