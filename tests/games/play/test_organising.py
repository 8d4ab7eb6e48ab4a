"""Games that an organiser has seated: the last lap, substitutes, and a stop."""

import pytest
from django.db import transaction
from django.utils import timezone

from buraco import rules
from common.errors import RefusedError
from games import audit
from games.kinds import GameKind
from games.models import Game, Seat
from games.play.services import dealing, organising, starting
from games.store import StoredGame
from games.study.services import reviews
from tests.support.arranging import arrange
from tests.support.members import Member, win
from tests.support.tournaments import play_last_lap, play_turns


def organise(*members, mode="open", length=2, clock="live"):
    game = Game(kind=GameKind.ORGANISED, mode=mode, length=length, clock=clock)
    seats = [Seat(user=member.user) for member in members]
    starting.begin(game, seats, dealing.new_pledge(), timezone.now(), starter=0)
    for member in members:
        member.url = game.get_absolute_url()
    return game


@transaction.atomic
def act(game, action, *arguments):
    action(StoredGame.lock(game.id), *arguments)


@transaction.atomic
def give(game, number, member=None):
    stored = StoredGame.lock(game.id)
    if member:
        organising.give_to_person(stored, stored.seats[number], member.user, timezone.now())
        member.url = game.get_absolute_url()
    else:
        organising.give_to_computer(stored, stored.seats[number], timezone.now())


@pytest.mark.parametrize("players", [2, 4])
def test_the_turn_in_progress_is_finished_and_each_seat_plays_once_more(club, ana, bruno, players):
    game = organise(*club[:players])
    play_turns(game.id, 1)
    page = bruno.press("draw")
    act(game, organising.call_last_lap)
    assert f"Last lap: {players + 1} turns to go" in ana.table().text(".messages")
    assert bruno.send("discard", page.hand[0], page.version).status_code == 303  # The page was not made stale.
    act(game, organising.call_last_lap)
    assert not play_turns(game.id, players - 1).is_over
    assert "This is your last turn" in bruno.table().text(".messages")
    assert play_turns(game.id, 1).outcome == "played"
    deal = game.deals.get()
    discards = deal.moves.filter(notation__startswith="discard").values_list("seat", flat=True)
    assert list(discards) == [turn % players for turn in range(players + 2)]
    assert deal.ending == "time"


def test_a_deal_that_ran_out_of_time_reads_the_same_everywhere(ana, bruno):
    game = play_last_lap(organise(ana, bruno).id)
    [exported] = ana.client.get(f"{ana.url}record.json").json()
    replayed = rules.Record.from_json(exported).replay().deal
    assert exported["scores"] == game.scores == list(rules.scores(replayed))
    assert game.winner == rules.leader(game.scores)
    result = ana.table().text(".result")
    assert "Time was up in deal 1 of 2." in result
    assert "scored as it stood" in result
    assert "Closing" not in result
    ending = f"Time was up · Ana: {game.scores[0]} · Bruno: {game.scores[1]}"
    assert ending in ana.read(f"{ana.url}deals/1/replay/?turn=99")
    assert list(audit.faults()) == []


def test_closing_in_the_last_lap_earns_its_bonus_and_drops_the_later_deals(ana, bruno):
    game = organise(ana, bruno, length=3)
    act(game, organising.call_last_lap)
    page = win(game, ana)
    assert (ana.game.outcome, game.deals.get().ending) == ("played", "closed")
    assert "Closing 100" in page.text(".sheet")
    assert "agreement" not in page.text(".result")


def test_nobody_is_dealt_a_forced_draw_after_the_last_turn(ana, bruno):
    mode = next(mode for mode in rules.MODES.values() if mode.last_draw_ends_deal)
    game = organise(ana, bruno, mode=mode.key)
    arrange(game.id, hands=["Kd Qd", "Kh"], stock="3s", phase="play", turn=0)
    Game.objects.update(last_deal=1, last_turn=ana.game.turn_number)
    ana.press("discard", "Kd")
    assert (game.deals.get().ending, game.deals.get().stock) == ("time", ["3s"])


def test_a_lifted_last_lap_lets_the_game_run_on(ana, bruno):
    game = organise(ana, bruno)
    act(game, organising.call_last_lap)
    act(game, organising.lift_last_lap)
    assert not play_turns(game.id, 4).is_over
    win(game, ana)
    assert game.deals.count() == 2


def test_the_players_cannot_bend_it(ana, bruno):
    game = organise(ana, bruno, clock="1d")
    assert not (game.pauses_for_vacation)
    assert not (game.traits.has_hints)
    assert "End the game early" not in ana.table().text(".menu")
    assert "Only a director" in ana.post(f"{ana.url}end/", kind="call-off")
    assert "vacation" not in ana.read(f"{ana.url}resign/")
    ana.resign()
    assert ana.client.post(f"/lobby/rematch/{game.id}/").status_code == 404
    assert not ana.user.rating_changes.exists()


def test_a_substitute_gets_the_hand_and_a_fresh_clock(ana, bruno, carla, time):
    game = organise(ana, bruno)
    play_turns(game.id, 2)
    hand = ana.table().hand
    time.run_for(seconds=80)
    give(game, 0, carla)
    assert carla.table().hand == hand
    assert ana.client.get(ana.url).status_code == 404
    assert (carla.game.deadline - timezone.now()).seconds == 90
    for member in (ana, bruno, carla):
        with pytest.raises(RefusedError, match="already held these cards"):
            give(game, 1, member)
    play_last_lap(game.id)
    assert reviews.ask_for(game.deals.get(), game.seats.first(), timezone.now()).turns == [4, 8]


def test_a_computer_plays_under_a_label_until_the_player_is_back(ana, bruno, time):
    game = organise(ana, bruno)
    give(game, 0)
    assert "Robot for Ana" in bruno.table().text(".seats")
    assert "Ana was taken out of the game" in bruno.table().text(".messages")
    give(game, 0, ana)
    time.run_for(seconds=89)
    assert ana.game.deals.get().move_count == 0
    ana.press("draw")


def test_a_stopped_game_has_no_result(ana, bruno):
    game = organise(ana, bruno)
    for _press in range(2):
        act(game, organising.stop, timezone.now())
    assert not ana.game.has_result
    assert "The game was stopped, and its score does not count." in ana.table().text(".podium")
    with pytest.raises(RefusedError, match="game is over"):
        give(game, 0, Member("Eva"))
    assert list(audit.faults()) == []
