"""Who may see a tournament's game without a seat in it. `games` lets nobody see one whose cards are sealed."""

from uuid import UUID

from accounts.models import User
from games.models import Game
from tournaments.models import Fixture, Tournament


def may_watch_tables(user: User, tournament: Tournament) -> bool:
    """Whether the user may watch the games that are being played. Links to them are shown only then."""
    return not tournament.is_duplicate and user.is_member and not _is_playing(user, tournament.id)


def may_see_game(user: User, game: Game) -> bool:
    """Any member may see a finished game, and a running one unless they are still playing themselves."""
    tournament_id = Fixture.objects.filter(game=game).values_list("round__tournament", flat=True).first()
    if tournament_id is None or not user.is_member:
        return False
    return game.is_over or not _is_playing(user, tournament_id)


def _is_playing(user: User, tournament_id: UUID) -> bool:
    return user.seats.in_play().filter(game__fixture__round__tournament=tournament_id).exists()
