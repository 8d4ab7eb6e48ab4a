"""Services that rely on their caller's lock refuse to run without it."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from buraco import rules
from common.locks import NotLockedError
from games.clocks.services import deadlines
from games.lobby.services import invitations, tables
from games.models import Game
from games.play.services import finishing, moves, publishing
from games.settlement.services import points
from games.store import StoredGame
from tests.support.members import start_game

GAME_WRITES = {
    "move": lambda stored, now: moves.apply_moves(stored, stored.mover, [rules.parse_move("draw")], now),
    "leave": lambda stored, now: finishing.leave(stored, stored.mover, now),
    "finish": lambda stored, now: finishing.finish(stored, Game.Outcome.PLAYED, 0, now),
    "publish": publishing.publish,
    "deadline": lambda stored, now: deadlines.shift(stored.game, stored.mover.user, timedelta(hours=1), now),
}


@pytest.mark.parametrize("write", GAME_WRITES.values(), ids=GAME_WRITES)
def test_a_game_that_was_only_read_cannot_be_changed(ana, bruno, write):
    game = start_game(ana, bruno)
    with pytest.raises(NotLockedError), transaction.atomic():
        write(StoredGame.read(game.id), timezone.now())
    with transaction.atomic():
        write(StoredGame.lock(game.id), timezone.now())


def test_a_table_that_was_only_read_cannot_be_changed(ana, bruno):
    table, now = ana.open_table(), timezone.now()
    with pytest.raises(NotLockedError):
        tables.after_change(table, now)
    with pytest.raises(NotLockedError):
        tables.close(table, table.Status.EXPIRED, now)
    with pytest.raises(NotLockedError):
        invitations.send(table, ana.user, {1: bruno.user}, now, is_challenge=False)


@pytest.mark.django_db(transaction=True)
def test_points_need_the_winners_wallet(ana, bruno):
    winner, loser = start_game(ana, bruno).seats.all()
    with pytest.raises(NotLockedError), transaction.atomic():
        points.award(winner, [loser], 6000, timezone.now())
