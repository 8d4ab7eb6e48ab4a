"""A query that is compiled once reads and writes what the ORM would."""

from datetime import timedelta

import pytest
from django.db.models import Model
from django.utils import timezone

from buraco_site.middleware import sessions
from common import queries
from games import rows
from games.models import Game, Move
from tests.support.arranging import arrange
from tests.support.members import Member, start_game

pytestmark = pytest.mark.django_db


def in_full(row):
    """A result's values with their types, and those of the rows that came with it."""
    if not isinstance(row, Model):
        return [(type(value), value) for value in row]
    values = [getattr(row, field.attname) for field in row._meta.concrete_fields]
    related = {name: each and in_full(each) for name, each in row._state.fields_cache.items()}
    return type(row), in_full(values), row._state.db, row._state.adding, related


def test_each_query_gives_what_its_queryset_does_for_any_arguments():
    for names in (("Ana", "Bruno"), ("Carla", "Dino")):
        first, second = map(Member, names)
        game = start_game(first, second, clock="12h")
        arrange(game.id, hands=["5s 6s 7s Kh 9h Kc", "Kd 4h Ts"])
        for action, cards in (("draw", ""), ("meld", "5s 6s 7s"), ("discard", "Kh")):
            first.send(action, cards)
        deal = game.deals.get()
        of_a_game = (rows.game_for_update, rows.version, rows.seats, rows.seats_with_game)
        calls = [
            *((query, game.id) for query in (*of_a_game, rows.hands_with_deals)),
            (rows.version, str(game.id)),
            (rows.melds, deal.id),
            (rows.moves, deal.id, 1, 3),
            (sessions._session_data, first.client.session.session_key, timezone.now()),
            (sessions._active_user, second.user.id),
        ]
        for query, *arguments in calls:
            expected = [in_full(row) for row in query.__wrapped__(*arguments)]
            assert expected
            assert [in_full(row) for row in query(*arguments)] == expected


def test_an_update_writes_the_named_fields_or_all_and_only_its_own_row():
    game, other = (start_game(Member(f"Ana {number}"), Member(f"Bruno {number}")) for number in range(2))
    game, other = (Game.objects.get(id=each.id) for each in (game, other))
    game.scores, game.night, game.deadline = [5, -5], {"zone": "São Paulo %s"}, timezone.now() + timedelta(days=1)
    queries.update(game, "scores")
    assert Game.objects.values_list("scores", "night").get(id=game.id) == ([5, -5], None)
    queries.update(game)
    assert [in_full(Game.objects.get(id=each.id)) for each in (game, other)] == [in_full(game), in_full(other)]
    game.night = None
    queries.update(game, "night")
    assert Game.objects.filter(id=game.id, night__isnull=True).exists()


def test_an_insert_stores_every_row():
    deal = start_game(Member("Ana"), Member("Bruno")).deals.get()
    moves = [Move(deal=deal, number=number, seat=0, notation="draw", events=[{"n": number}]) for number in range(3)]
    queries.insert(moves)
    assert list(deal.moves.values_list("events", "made_at")) == [(move.events, move.made_at) for move in moves]
