"""Correcting the names of players who have no account."""

from collections.abc import Mapping
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from common.errors import RefusedError
from tournaments.models import Player, Tournament
from tournaments.services import changes, people
from tournaments.services.rulings import Ruling


@transaction.atomic
def correct_names(ruling: Ruling, tournament_id: UUID, names: Mapping[int, str]) -> None:
    """Given each name by its player's id. It also works after the end, since a season knows people by their names."""
    tournament = changes.lock(tournament_id)
    if ruling.is_repeat(tournament):
        return
    players = tournament.players.filter(id__in=names, user=None)
    misspelt = [player for player in players if player.name != names[player.id]]
    if not misspelt:
        raise RefusedError(_("No name was changed."))
    for player in misspelt:
        details = {"old_name": player.name, "new_name": names[player.id]}
        player.name = names[player.id]
        _check_is_distinct(tournament, player)
        player.save(update_fields=["name"])
        ruling.record(tournament, "renamed", details, entry_id=player.entry_id)


def _check_is_distinct(tournament: Tournament, player: Player) -> None:
    others = tournament.players.exclude(entry__number=None).exclude(id=player.id).select_related("user")
    if people.key_of(player) in map(people.key_of, others):
        raise RefusedError(_("%(name)s already plays in this tournament.") % {"name": player.name})
