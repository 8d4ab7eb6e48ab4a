"""Which computer a game met. An upgrade can change how it plays, and then results on the same cards do not compare."""

from collections.abc import Sequence

from django.db.models import Q

from buraco.bots import levels
from common.locks import check_locked
from games.models import Game, Move
from games.store import StoredGame


def note_turn(stored: StoredGame) -> None:
    """Record that today's computer is about to play in the game."""
    game = stored.game
    check_locked(game)
    if game.edition in (levels.EDITION, None):
        return
    game.edition = None if _has_a_computer_moved(stored) else levels.EDITION
    game.save(update_fields=["edition"])


def are_alike(editions: Sequence[int | None]) -> bool:
    """Whether games with these values of `edition` met the same computer. One that met two is like no other."""
    if len(editions) <= 1:
        return True
    return len(set(editions)) == 1 and None not in editions


def is_outdated(game: Game) -> bool:
    """Whether the computer has changed since the game began."""
    return game.edition != levels.EDITION


def _has_a_computer_moved(stored: StoredGame) -> bool:
    by_computers = Q(is_automatic=True)
    for seat in stored.seats:
        if seat.is_computer:
            by_computers |= Q(seat=seat.number, made_at__gte=seat.left_at or stored.game.created_at)
    return Move.objects.filter(by_computers, deal__game=stored.game).exists()
