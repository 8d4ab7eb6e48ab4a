"""Challenges and rematches: tables that are for the invited alone."""

from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.friends.services.friendships import check_contact
from accounts.models import User
from common.errors import RefusedError
from games.errors import NotSeatedError
from games.lobby.models import Table
from games.lobby.selectors import bet_for_rematch
from games.lobby.services import invitations, readiness, seating
from games.models import Game
from games.rule_sets.chosen import rules_of


def challenge(user: User, rival: User, table: Table, now: datetime, key: str = "") -> Table:
    """Open the unsaved `table` for these two. The rival stakes nothing until they accept."""
    with seating.as_player(user, now, rival) as (challenger, challenged):
        check_contact(challenger, challenged, now)
        if repeated := seating.repeat_of(user, key, like=table):
            return repeated
        if invitations.waiting_for(rival).filter(sender=user, is_challenge=True).exists():
            raise RefusedError(_("%(name)s has not yet answered your last challenge.") % {"name": rival.username})
        table.is_challenge = True
        seating.open_as(user, table, now, seat=0, key=key)
        invitations.send(table, user, {1: rival}, now, is_challenge=True)
        return table


def rematch(game_id: UUID, user: User, now: datetime, cut: str = "") -> Table:
    """Challenge the others to the same settings and seats, or accept if one of them has asked first."""
    players = User.objects.filter(seats__game=game_id).exclude(id=user.id)
    with seating.as_player(user, now, *players) as (challenger, *_others):
        game = Game.objects.get(id=game_id)
        seat = game.seats.filter(user=user).first()
        if seat is None or game.traits.is_solo or game.traits.is_organised:
            raise NotSeatedError
        if not game.is_over:
            raise RefusedError(_("This game is still in progress."))
        if running := game.rematch_tables.filter(game__finished_at=None, game__seats__user=user).first():
            return running
        if offer := game.rematch_tables.filter(status=Table.Status.OPEN).first():
            return seating.join(offer.id, user, now, cut=cut)
        return _offer_rematch(game, challenger, seat.number, now)


def _offer_rematch(game: Game, user: User, seat: int, now: datetime) -> Table:
    others = {other.number: other.user for other in game.seats.exclude(user=user) if other.user}
    for other in others.values():
        check_contact(user, other, now)
    table = Table(
        **rules_of(game).columns,
        players=game.players,
        length=game.length,
        clock=game.clock,
        bet=bet_for_rematch(game),
        is_private=not game.is_public,
        is_challenge=True,
        rematch_of=game,
    )
    seating.open_as(user, table, now, seat, key="")
    invitations.send(table, user, others, now, is_challenge=True)
    if others:
        return table
    # Every other seat was a computer's, so there is nobody to wait for.
    return readiness.propose_start(table.id, user, now)
