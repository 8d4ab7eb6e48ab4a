"""Things done at the same moment have exactly one effect. tests/processes runs these on PostgreSQL too."""

from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from buraco import rules
from games.clocks.services import sweep
from games.errors import StaleVersionError
from games.lobby.models import Table
from games.lobby.services import seating
from games.models import Game, Uptime
from games.play.services import moves
from tests.support.matches import begin, match_of, new_match
from tests.support.members import PASSWORD, start_game
from tests.support.racing import ROUNDS, at_once, members, real_transactions  # noqa: F401


def test_two_people_take_the_last_seat():
    for number in range(ROUNDS):
        host, *rivals = members(3, number)
        table = host.open_table()
        answers = at_once(*(lambda rival=rival, table=table: rival.at(table, "join") for rival in rivals))
        outcomes = sorted((answer.status_code, rival.coins) for answer, rival in zip(answers, rivals, strict=True))
        assert outcomes == [(303, (94_000, 6000)), (422, (100_000, 0))]
    assert Game.objects.count() == ROUNDS


@pytest.mark.parametrize("clock", ["live", "3d"])
def test_a_crowd_that_presses_play_now_together_is_all_paired(clock):
    """Forty come in waves of eight, since the pool has ten connections."""
    for number in range(ROUNDS):
        users = [member.user for member in members(8, number)]
        at_once(*(lambda user=user: seating.play_now(user, 6000, clock, timezone.now()) for user in users))
        assert {table.places.count() for table in Table.objects.all()} == {2}
    assert Table.objects.count() == 20


def test_one_balance_is_staked_at_three_tables():
    for number in range(ROUNDS):
        player, *hosts = members(4, number)
        tables = [host.open_table(bet=60_000) for host in hosts]
        answers = at_once(*(lambda table=table, player=player: player.at(table, "join") for table in tables))
        assert (sorted(answer.status_code for answer in answers), player.coins) == ([303, 422, 422], (40_000, 60_000))


def test_a_move_meets_its_own_timeout():
    for number in range(ROUNDS * 2):
        pair = members(2, number)
        game = start_game(*pair)
        mover = pair[game.turn]
        page, late = mover.press("draw"), game.deadline + timedelta(seconds=1)
        Uptime.objects.update_or_create(id=1, defaults={"last_seen_running": late})

        def discard(game=game, mover=mover, page=page, late=late):
            try:
                move = rules.parse_move(f"discard {page.hand[0]}")
                return moves.make_move(game.id, mover.user, page.version, move, late)
            except StaleVersionError:
                return None

        moved, _woken = at_once(discard, lambda game=game, late=late: sweep.wake(game.id, late))
        discards = game.deals.get().moves.filter(seat=game.turn, notation__startswith="discard")
        assert [move.is_automatic for move in discards] == [not moved]
        assert game.seats.get(number=game.turn).misses_in_a_row == (0 if moved else 1)


def test_both_players_resign():
    for number in range(ROUNDS):
        pair = members(2, number)
        game = start_game(*pair)
        at_once(*(player.resign for player in pair))
        assert sorted(player.coins for player in pair) == [(94_000, 0), (106_000, 0)]
        assert game.seats.exclude(left_at=None).count() == 1


def test_games_between_the_same_people_settle_together_without_deadlock():
    pair = members(2, 0)
    games = [(pair[number % 2], start_game(*pair[:: -1 if number % 3 else 1])) for number in range(6)]
    at_once(*(lambda p=player, game=game: p.client.post(f"{game.get_absolute_url()}resign/") for player, game in games))
    assert [player.coins for player in pair] == [(100_000, 0)] * 2


def test_two_people_take_the_last_place_in_a_match():
    for number in range(ROUNDS):
        host, *rivals = members(3, number)
        address = f"{new_match(host).get_absolute_url()}join/"
        at_once(*(lambda rival=rival, address=address: rival.client.post(address) for rival in rivals))
        assert sorted(rival.coins for rival in rivals) == [(94_000, 6000), (100_000, 0)]


def test_all_leave_a_match_at_once_and_it_ends_once():
    for number in range(ROUNDS):
        players = members(3, number)
        match = match_of(*players)
        for member in players:
            begin(member, match)
        at_once(*(member.resign for member in players))
        assert [member.coins for member in players] == [(100_000, 0)] * 3


def test_an_account_is_deleted_twice_while_its_owner_sorts_a_hand_and_opens_a_table():
    for number in range(ROUNDS):
        [ana] = members(1, number)
        ana.start()
        forms = [
            *[("/settings/delete/", {"password": PASSWORD})] * 2,
            (ana.url, {"tool": "rank"}),
            ("/lobby/new/", {"mode": "open"}),
        ]
        tabs = [Client() for _form in forms]
        for tab in tabs:
            tab.cookies["sessionid"] = ana.client.cookies["sessionid"].value
        answers = at_once(*(partial(tab.post, *form) for tab, form in zip(tabs, forms, strict=True)))
        assert [answer["location"] for answer in answers[:2]] == ["/", "/"]
        assert {answer.status_code for answer in answers} <= {303, 404, 422}
        assert (ana.coins, ana.user.seats.count()) == ((0, 0), 0)
