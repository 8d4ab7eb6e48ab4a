"""Giving a player's place to someone else or to a computer, at once and for the rounds to come."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import names
from accounts.inbox.services import notify
from accounts.models import User
from buraco.rules.sides import other_side, seats_of
from common.errors import RefusedError
from games.matches.services import organising
from games.models import Seat
from tournaments import interests, league_notices
from tournaments.models import Player, Tournament
from tournaments.services import line_up, seating
from tournaments.services.rulings import LockedFixture, Ruling, check_running, lock_entry


def takes_computers(tournament: Tournament) -> bool:
    """In a same-cards league, everyone already plays against one."""
    return tournament.is_evening or (tournament.is_league and not tournament.has_same_cards)


@transaction.atomic
def seat_computer(ruling: Ruling, tournament_id: UUID, player_id: int) -> None:
    """The player stays in the entry, under a name that says that a computer plays for them."""
    tournament, player, playing = _lock_player(tournament_id, player_id)
    if player.has_stand_in or ruling.is_repeat(tournament):
        return
    check_running(tournament)
    if not takes_computers(tournament):
        raise RefusedError(_("A computer cannot play in this tournament."))
    if playing:
        _check_is_fair(ruling, playing, player)
        seat = _seat_of(playing, player)
        if seat and seat.is_person:
            playing.table.seat_computer(seat.number, ruling.now)
    player.has_stand_in = True
    player.save(update_fields=["has_stand_in"])
    ruling.record(tournament, "computer", {"replaced": _who(player)}, entry_id=player.entry_id)


@transaction.atomic
def give_back(ruling: Ruling, tournament_id: UUID, player_id: int) -> None:
    """Let someone for whom a computer plays have their own seat again."""
    tournament, player, playing = _lock_player(tournament_id, player_id)
    seat = _seat_of(playing, player) if playing else None
    is_seat_lost = seat is not None and seat.is_computer
    if not (player.user and (player.has_stand_in or is_seat_lost)) or ruling.is_repeat(tournament):
        return
    check_running(tournament)
    _check_can_play(player.user, ruling.now)
    if playing and seat and is_seat_lost:
        playing.table.seat_substitute(seat.number, player.user, ruling.now)
    player.has_stand_in = False
    player.save(update_fields=["has_stand_in"])
    ruling.record(tournament, "back", {"substitute": _who(player)}, entry_id=player.entry_id)


@transaction.atomic
def seat_person(ruling: Ruling, tournament_id: UUID, player_id: int, substitute: User | str) -> None:
    """The substitute, who is only a name in a clubhouse, joins the entry in the player's place."""
    tournament, player, playing = _lock_player(tournament_id, player_id)
    if ruling.is_repeat(tournament):
        return
    check_running(tournament)
    if playing:
        _check_is_fair(ruling, playing, player)
    replaced = _who(player)
    if isinstance(substitute, User):
        _check_can_play(substitute, ruling.now)
        _free(tournament, substitute)
        if playing:
            _take_over(playing, player, substitute, ruling.now)
        player.user, player.name = substitute, ""
    elif tournament.is_in_clubhouse:
        _check_name_is_free(tournament, substitute)
        player.user, player.name = None, substitute
    else:
        raise RefusedError(_("%(name)s has no account that can play just now.") % {"name": substitute})
    player.has_stand_in = False
    player.save()
    line_up.refresh_home([replaced["user"], player.user_id])
    details = {"player": player.id, "replaced": replaced, "substitute": _who(player)}
    ruling.record(tournament, "substitute", details, entry_id=player.entry_id)


def _lock_player(tournament_id: UUID, player_id: int) -> tuple[Tournament, Player, LockedFixture | None]:
    entry_id = Player.objects.values_list("entry", flat=True).get(id=player_id)
    tournament, entry, playing = lock_entry(tournament_id, entry_id)
    return tournament, entry.players.get(id=player_id), playing


def _who(player: Player) -> dict[str, Any]:
    """An account goes in the log by its id, so that a deleted one leaves no name there."""
    return {"user": player.user_id, "name": player.name}


def _place_of(playing: LockedFixture, player: Player) -> tuple[int, int]:
    """The player's side, and their index in the entry."""
    return playing.fixture.entry_ids.index(player.entry_id), list(player.entry.players.all()).index(player)


def _seat_of(playing: LockedFixture, player: Player) -> Seat | None:
    stored = playing.table.stored
    if stored is None:
        return None
    side, index = _place_of(playing, player)
    return stored.seats[seats_of(side, stored.game.players)[index]]


def _check_is_fair(ruling: Ruling, playing: LockedFixture, player: Player) -> None:
    """A director may replace an opponent online only once the site has seen that they are gone."""
    side, _index = _place_of(playing, player)
    if playing.tournament.is_in_clubhouse or interests.own_side(ruling.director, playing.fixture) != other_side(side):
        return
    seat = _seat_of(playing, player)
    if seat is None or (seat.is_person and not seat.misses_in_a_row):
        message = _("%(name)s is your own opponent, and has not missed a turn. Ask another director.")
        raise RefusedError(message % {"name": player})


def _check_can_play(user: User, now: datetime) -> None:
    if not (user.is_member and seating.can_play(user, now)):
        raise RefusedError(_("%(name)s has no account that can play just now.") % {"name": user.display_name})


def _free(tournament: Tournament, user: User) -> None:
    """Someone whom the first round left out is free to be a substitute. Anyone else in the tournament is not."""
    rows = tournament.players.filter(user=user)
    if rows.exclude(entry__number=None).exists():
        raise RefusedError(_("%(name)s already plays in this tournament.") % {"name": user.display_name})
    rows.delete()
    tournament.entries.filter(players=None).delete()


def _check_name_is_free(tournament: Tournament, name: str) -> None:
    playing = tournament.players.exclude(entry__number=None).select_related("user")
    if names.key_of(name) in {names.key_of(player.display_name) for player in playing}:
        raise RefusedError(_("%(name)s already plays in this tournament.") % {"name": name})


def _take_over(playing: LockedFixture, player: Player, user: User, now: datetime) -> None:
    """Seat the user in this round too, unless the player has begun a same-cards match, which only they can finish."""
    if seat := _seat_of(playing, player):
        playing.table.seat_substitute(seat.number, user, now)
    for match in playing.matches:
        if entrant := match.entrants.filter(user=player.user_id, game=None).first():
            organising.give_place(match, entrant, user, now)
            notify([user.id], league_notices.ROUND_BEGUN, playing.fixture.id, now)
