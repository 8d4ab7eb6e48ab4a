"""Two players with a block between them are never seated together."""

import pytest
from django.utils import timezone

from accounts.friends.services import friendships
from games.models import Game


def seated(table):
    return [place.user.username for place in table.places.all()]


def test_neither_can_sit_down_at_the_others_table(ana, bruno):
    ana.to(bruno, "block")
    assert "You have blocked Bruno, who is at this table." in ana.at(bruno.open_table(), "join").text
    assert "This table is not open to you." in bruno.at(ana.open_table(), "join").text
    assert not Game.objects.exists()


@pytest.mark.parametrize("host_blocks", [True, False])
def test_a_block_unseats_whoever_came_later(ana, bruno, carla, host_blocks):
    table = ana.open_table(players=4)
    bruno.at(table, "join")
    carla.at(table, "join")
    blocker, blocked = (ana, bruno) if host_blocks else (bruno, ana)
    blocker.to(blocked, "block")
    assert (seated(table), bruno.coins, ana.coins) == (["Ana", "Carla"], (100_000, 0), (94_000, 6000))


def test_a_table_that_fills_before_it_is_cleared_does_not_start(ana, bruno, carla, dino):
    table = ana.open_table(players=4)
    bruno.at(table, "join")
    carla.at(table, "join")
    friendships.block(ana.user, bruno.user, timezone.now())
    dino.at(table, "join")
    assert (seated(table), bruno.coins, Game.objects.count()) == (["Ana", "Carla", "Dino"], (100_000, 0), 0)


def test_a_block_calls_off_a_live_challenge_that_was_accepted(ana, bruno):
    table = ana.challenge(bruno, clock="live")
    bruno.at(table, "join")
    ana.to(bruno, "block")
    table.refresh_from_db()
    assert (table.status, ana.coins, bruno.coins) == ("dropped", (100_000, 0), (100_000, 0))


def test_blocking_someone_whom_one_has_challenged_is_not_put_down_to_them(ana, bruno):
    table = ana.challenge(bruno)
    ana.to(bruno, "block")
    assert "This challenge was withdrawn." in ana.read(table.get_absolute_url())
    assert ana.read("/", ".closings") == ""
