"""The host names directors, and removes them."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from common.errors import RefusedError
from tournaments.models import Director


@transaction.atomic
def appoint(host: User, player: User) -> None:
    _check_host(host)
    if player.is_superuser:
        raise RefusedError(_("A host can already run tournaments."))
    Director.objects.get_or_create(user=lock_player(player))


def dismiss(host: User, player_id: int) -> None:
    """Their tournaments go on, under the other directors and the host."""
    _check_host(host)
    Director.objects.filter(user=player_id).delete()


def _check_host(user: User) -> None:
    if not user.is_superuser:
        raise RefusedError(_("Only the host names directors."))
