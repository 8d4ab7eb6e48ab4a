import random
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from buraco import bots, rules
from games.models import Game
from games.store import StoredDeal, StoredGame, mode_of, record_of
from tests.support.house_rules import rule_set, start_under

pytestmark = pytest.mark.django_db

TABLES = [(mode, size) for mode in rules.MODES.values() for size in mode.table_sizes]
TABLES += [(rule_set("internazionale"), 4), (rule_set("fechado", opening=50, up_card=True), 2)]


@pytest.mark.parametrize(("mode", "players"), TABLES, ids=str)
def test_rows_give_back_the_state_after_every_move(mode, players):
    game = start_under(User.objects.create_user("Eva"), mode, players=players)
    game.deals.all().delete()
    chance = random.Random(f"{mode.key}/{players}")
    deck = tuple(chance.sample(mode.pack, len(mode.pack)))
    stored = StoredDeal.create(game, 1, deck, chance.randrange(players), [bool(mode.opening)] * 2)
    while not (state := stored.state).ended:
        question = bots.ask(state)
        move = chance.choice(question.legal) if chance.random() < 0.3 else bots.LEVELS["medium"](question)
        step = rules.play(state, move)
        stored.append([(move, step)], timezone.now())
        stored = StoredDeal.load(game.deals.get())
        assert stored.state == step.deal
    assert record_of(stored.row).replay().deal == stored.state


def test_a_game_keeps_the_rules_it_began_with(player):
    game = player.start("open")
    older = replace(rules.MODES["open"], closing_bonus=50)
    Game.objects.update(mode_values=older.to_json())
    assert mode_of(player.game) == StoredGame.read(game.id).deal.state.mode == older


def test_a_read_that_a_move_cuts_across_is_made_again(player):
    player.start_at(hands=["5s 9d", "Kh"])
    game_id, pending = player.game.id, [lambda: player.press("draw")]

    def move_before_the_hands_are_read(execute, sql, *arguments):
        if pending and 'FROM "games_hand"' in sql:
            pending.pop()()
        return execute(sql, *arguments)

    with connection.execute_wrapper(move_before_the_hands_are_read):
        state = StoredGame.read(game_id).deal.state
    assert (state.phase, len(state.hand), len(state.stock)) == (rules.Phase.PLAY, 3, 5)


def test_the_home_page_costs_the_same_queries_for_many_games_as_for_one(player):
    def queries_after_starting(count):
        for _game in range(count):
            player.start(players=4)
        player.client.get("/")  # Fills the cache of the site's controls.
        with CaptureQueriesContext(connection) as queries:
            player.client.get("/")
        return len(queries)

    assert queries_after_starting(1) == queries_after_starting(6)
