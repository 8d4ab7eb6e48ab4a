"""What a moderator may act on: nothing in which they have a part. That holds for a superuser too."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import RefusedError
from games.models import Game
from moderation.models import Report
from moderation.roles import MODERATE


def check_player(moderator: User, player: User) -> None:
    check_other_player(moderator, player)
    _check_not_playing(moderator, player)


def check_helper(moderator: User, player: User) -> None:
    """For answering a player's request for help.

    An opponent may answer it where no other moderator can, or a family's host could never let their own people back in.
    """
    check_other_player(moderator, player)
    if any(not _is_playing(each, player) for each in moderators()):
        _check_not_playing(moderator, player)


def check_author(moderator: User, author: User) -> None:
    """For hiding a message, or showing it again. A colleague's is allowed, or the host's could never be hidden."""
    _check_other_member(moderator, author)
    _check_not_playing(moderator, author)


def check_other_player(moderator: User, player: User) -> None:
    _check_other_member(moderator, player)
    if player.is_staff or player.is_superuser:
        message = _("%(name)s is a member of staff, and moderators cannot act on each other.")
        raise RefusedError(message % {"name": player.display_name})


def check_game(moderator: User, game: Game) -> None:
    """Refuse a game in which the moderator has a part.

    A colleague's game is allowed, or nothing that happened in the host's games could ever be put right.
    """
    check_moderator(moderator)
    if game.traits.is_practice:
        raise RefusedError(_("A practice game has no stake, clock or rating, and needs no moderator."))
    is_own_match = game.traits.is_in_match and moderator.entrants.filter(match__deck=game.shared_deck_id).exists()
    if is_own_match or game.seats.filter(user=moderator).exists():
        raise RefusedError(_("You cannot act on a game of your own."))
    for player in User.objects.members().filter(seats__game=game):
        _check_not_playing(moderator, player)


def check_report(moderator: User, report: Report) -> None:
    check_moderator(moderator)
    if not reports_for(moderator).filter(id=report.id).exists():
        raise RefusedError(_("You cannot deal with a report that is from you, or about you or your game."))
    if report.player and not report.asks_for_help:
        _check_not_playing(moderator, report.player)


def check_moderator(moderator: User) -> None:
    if not (moderator.is_staff and moderator.has_perm(MODERATE)):
        raise RefusedError(_("Only a moderator can do that."))


def reports_for(moderator: User) -> QuerySet[Report]:
    """The reports in which the moderator has no part. They see no others, so that nobody need fear reporting one."""
    own_game = Q(game__in=moderator.seats.values("game"))
    return Report.objects.exclude(Q(reporter=moderator) | Q(player=moderator) | own_game)


def requests_for_help(moderator: User) -> QuerySet[Report]:
    """Those that wait for this user. There are none for someone who is no moderator."""
    if not (moderator.is_staff and moderator.has_perm(MODERATE)):
        return Report.objects.none()
    return Report.objects.awaiting_help().exclude(player=moderator)


def can_be_seen(report: Report) -> bool:
    """Whether the site has a moderator who has no part in it."""
    return any(reports_for(each).filter(id=report.id).exists() for each in moderators())


def has_moderators() -> bool:
    return bool(moderators())


def moderators() -> list[User]:
    return [each for each in User.objects.members().filter(is_staff=True) if each.has_perm(MODERATE)]


def _check_other_member(moderator: User, player: User) -> None:
    check_moderator(moderator)
    if player == moderator:
        raise RefusedError(_("You cannot act on yourself."))
    if not (player.is_active and player.is_member):
        message = _("Only an open account can be acted on, and %(name)s is not one.")
        raise RefusedError(message % {"name": player.display_name})


def _is_playing(moderator: User, player: User) -> bool:
    shares_a_match = moderator.entrants.running().joined().filter(match__entrants__user=player).exists()
    return shares_a_match or moderator.seats.filter(game__finished_at=None, game__seats__user=player).exists()


def _check_not_playing(moderator: User, player: User) -> None:
    if _is_playing(moderator, player):
        message = _("You are playing %(name)s, so this is for another moderator, or for after your game.")
        raise RefusedError(message % {"name": player.display_name})
