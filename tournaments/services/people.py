"""Who is meant by the names that a director types."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts import names
from accounts.friends.selectors import is_reachable
from accounts.models import User
from common.errors import RefusedError
from tournaments.models import Player, Tournament
from tournaments.name_lists import Line

LONGEST_NAME = 40


def named_in(tournament: Tournament, line: Line, now: datetime, *, finds_members: bool = True) -> list[Player]:
    """An unsaved player for each name. Only in a clubhouse can that be someone with no account."""
    is_one_cell = line.text.strip() == " ".join(line.text.split())
    if finds_members and is_one_cell and User.objects.named(line.text):  # Such as "Costa e Silva", who is one person.
        return [_person(tournament, line.text, now, finds_members=True)]
    if len(line.names) > tournament.entry_size:
        message = _("“%(line)s” reads as %(count)s names. Put “&” between two partners, and one pair on a line.")
        raise RefusedError(message % {"line": names.tidy(line.text), "count": len(line.names)})
    people = [_person(tournament, name, now, finds_members=finds_members) for name in line.names]
    if len(set(map(key_of, people))) < len(people):
        raise RefusedError(_("%(name)s is named twice.") % {"name": people[0].display_name})
    return people


def key_of(player: Player) -> str:
    """The same for two spellings of one name. Older accounts may differ only by an accent, and are kept apart."""
    if player.user and not player.tournament.is_in_clubhouse:
        return player.user.name_key
    return names.plain_key_of(player.display_name)


def _person(tournament: Tournament, name: str, now: datetime, *, finds_members: bool) -> Player:
    user = User.objects.named(name) if finds_members else None
    if user and is_reachable(user, now):
        return Player(tournament=tournament, user=user)
    if tournament.is_in_clubhouse:
        if len(name) > LONGEST_NAME:
            message = _("“%(name)s” is too long for a name, which has at most %(most)s characters.")
            raise RefusedError(message % {"name": name, "most": LONGEST_NAME})
        return Player(tournament=tournament, name=name)
    if user:
        raise RefusedError(_("%(name)s is not available.") % {"name": user.display_name})
    raise RefusedError(_("No member is called “%(name)s”. Check the spelling, or send them the link.") % {"name": name})
