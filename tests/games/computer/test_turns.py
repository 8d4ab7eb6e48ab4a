from datetime import timedelta

import pytest
from django.utils import timezone

from buraco import bots, rules
from games.clocks.services import sweep
from games.computer.services import turns
from games.models import Deal
from games.names import seat_name
from games.store import StoredGame

pytestmark = pytest.mark.django_db

POSITION = {"hands": ["5s 9d", "5h 6h 7h Kc 9c"], "turn": 1}


def moves_of(game):
    return [move.notation for move in game.deals.get().moves.all()]


def test_the_computer_plays_once_however_often_it_is_woken_and_the_page_says_what_it_did(player):
    player.start_at(**POSITION)
    for _wake_up in range(3):
        sweep.wake(player.game.id, timezone.now())
    assert [move.split()[0] for move in moves_of(player.game)] == ["draw", "meld", "discard"]
    name = seat_name(player.game.seats.get(number=1))
    assert f"{name} drew from the stock. {name} laid 5♥ 6♥ 7♥." in player.table().text(".log")
    assert player.table().text(".seat.far p").startswith(f"{name} computer, ")
    assert "drew threw" in player.table().text(".seat.far")
    assert (player.game.turn, player.game.wake_at) == (0, None)


def test_a_turn_thought_out_for_an_older_version_is_dropped(player):
    player.start_at(**POSITION)
    seen = StoredGame.read(player.game.id)
    player.client.post(f"{player.url}resign/")
    turns.play_turn(seen, seen.seats[1], timezone.now())
    assert moves_of(player.game) == []


@pytest.mark.parametrize("bot", [lambda question: 1 / 0, lambda question: rules.parse_move("discard As")])
def test_a_failing_bot_is_logged_and_a_plain_turn_is_played(player, monkeypatch, caplog, bot):
    player.start_at(**POSITION)
    monkeypatch.setattr(bots, "LEVELS", {"easy": bot})
    sweep.wake(player.game.id, timezone.now())
    assert [move.split()[0] for move in moves_of(player.game)] == ["draw", "discard"]
    assert f"The easy computer failed in game {player.game.id}" in caplog.text


def test_a_game_that_raises_is_postponed_and_logged(player, caplog):
    player.start_at(**POSITION)
    Deal.objects.update(stock=["damaged"])
    now = timezone.now()
    sweep.wake(player.game.id, now)
    assert player.game.wake_at == now + timedelta(minutes=1)
    assert "could not go on" in caplog.text
