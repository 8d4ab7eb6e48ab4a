"""Matches that an organiser arranges, and reminds the players of. They have no bet, and ignore blocks."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import RefusedError
from common.locks import check_locked, mark_locked
from games.matches.models import Entrant, Match
from games.matches.services import matches
from games.models import SharedDeck
from games.play.services import dealing


def arrange(match: Match, players: Sequence[User], deadline: datetime, now: datetime) -> Match:
    """Start the unsaved `match`, which has its rules and length, with the players in it in this order."""
    match.is_organised = True
    match.takes_newcomers = False
    match.size = len(players)
    match.bet = 0
    match.hours = (deadline - now) // timedelta(hours=1)
    match.deck = SharedDeck.objects.create(root=dealing.new_root())
    match.created_at = now
    match.deadline = deadline
    match.save(force_insert=True)
    mark_locked(match)
    for player in players:
        match.entrants.create(user=player, status=Entrant.Status.PLAYING)
    matches.after_change(match, now)
    return match


def move_deadline(match: Match, deadline: datetime, now: datetime) -> None:
    check_locked(match)
    match.deadline = deadline
    match.save(update_fields=["deadline"])
    matches.after_change(match, now)


def give_place(match: Match, entrant: Entrant, user: User, now: datetime) -> None:
    """Have the user play in the place of an entrant who has not seen the cards."""
    check_locked(match)
    if match.entrants.filter(user=user).exclude(id=entrant.id).exists():
        raise RefusedError(_("%(name)s is already in this match.") % {"name": user.display_name})
    replaced_id = entrant.user_id
    entrant.user = user
    entrant.status = Entrant.Status.PLAYING
    entrant.save(update_fields=["user", "status"])
    matches.after_change(match, now, also_tell=[replaced_id])
