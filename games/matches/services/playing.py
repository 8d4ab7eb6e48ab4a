"""An entrant's one attempt: its start, and what its end does to the match."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from buraco.rules.sides import lead_of
from common.errors import RefusedError
from games.kinds import GameKind
from games.matches.models import Entrant
from games.matches.services import joining, matches
from games.models import Game
from games.play.services import rulings, starting
from games.rule_sets.chosen import rules_of

LEVEL = "hard"
PLAYERS_SIDE = 0
_SEATS = 2


@transaction.atomic
def attempt(match_id: UUID, user: User, now: datetime) -> Game:
    """Deal the user their cards. Asking again returns that one game, finished or not."""
    lock_player(user)
    match = matches.lock(id=match_id)
    mine = match.entrants.joined().filter(user=user).first()
    if mine and mine.game:
        return mine.game
    matches.check_running(match, now)
    if mine is None or not mine.is_playing:
        raise RefusedError(_("You are not in this match."))
    starting.check_room_for_a_game(user)
    game = Game(kind=GameKind.MATCH, length=match.length, **rules_of(match).columns)
    mine.game = starting.begin_on_shared_deck(game, starting.solo_seats(user, _SEATS, LEVEL), match.deck, now)
    mine.save(update_fields=["game"])
    matches.after_change(match, now)
    return mine.game


def save_result(game: Game, now: datetime) -> None:
    """Count a game that has just ended. Once the match is over the deck is public, and a finish counts for nothing."""
    match = matches.lock(deck=game.shared_deck_id)
    entrant = match.entrants.get(game=game)
    if not entrant.is_playing:
        return
    if game.outcome == Game.Outcome.PLAYED:
        entrant.status = Entrant.Status.FINISHED
        entrant.lead = lead_of(PLAYERS_SIDE, game.scores)
    else:
        entrant.status = Entrant.Status.OUT
    entrant.save(update_fields=["status", "lead"])
    matches.after_change(match, now)


def annul(game: Game, now: datetime) -> None:
    matches.annul(matches.lock(deck=game.shared_deck_id), now)


def leave_all(user: User, now: datetime) -> None:
    """Take a suspended or departing player out of every match, so that nobody waits for them.

    Each step is its own transaction, to keep the order of locks. A finished attempt stands while the account is open.
    """
    joining.drop_invitations(user, now)
    for match_id, game_id in list(user.entrants.running().joined().values_list("match", "game")):
        if game_id:
            rulings.take_out(game_id, user, now)
        _take_out(match_id, user, now)


@transaction.atomic
def _take_out(match_id: UUID, user: User, now: datetime) -> None:
    match = matches.lock(id=match_id)
    joined = match.entrants.joined()
    mine = joined.filter(user=user).select_related("user").first()
    if mine is None or match.is_over:
        return
    if joined.count() == 1:
        matches.end(match, now)
    elif mine.game_id is None and not match.is_organised:
        joining.leave(match_id, user, now)
    elif mine.game_id is None or not mine.user.is_active:
        joined.filter(id=mine.id).update(status=Entrant.Status.OUT, lead=None)
        matches.after_change(match, now)
