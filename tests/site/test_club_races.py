"""Friends, challenges, presents and moderators' acts, at the same moment. The audit runs after each test."""

from django.utils import timezone

from accounts.friends import selectors
from accounts.shop.models import Possession, Present
from accounts.shop.services import presents
from games.lobby.models import Table
from games.models import Game, Rating
from tests.support.members import Moderator, start_game
from tests.support.racing import ROUNDS, at_once, members, real_transactions  # noqa: F401


def test_coins_buy_one_thing_once():
    for number in range(ROUNDS):
        ana, bruno = members(2, number)
        at_once(lambda: ana.buy("back-deco"), lambda: ana.buy("back-deco"), lambda: ana.give(bruno, "frame-gold"))
        assert ana.coins in ((20_000, 0), (40_000, 0))
        assert ana.user.possessions.count() == 1


def test_one_item_goes_to_one_place():
    for number in range(ROUNDS):
        ana, bruno, carla = members(3, number)
        ana.buy("picture-fox")
        ana.post("/stuff/picture-fox/", unequip="")
        at_once(
            lambda: ana.give(bruno, "picture-fox", own=True),
            lambda: ana.give(carla, "picture-fox", own=True),
            lambda: ana.post("/stuff/picture-fox/", equip=""),
        )
        assert ana.user.presents_given.count() + len(ana.looks) == 1


def test_a_present_has_one_ending():
    for number in range(ROUNDS):
        ana, bruno = members(2, number)
        at_once(*[lambda: ana.give(bruno, "trinket-cake", key="same")] * 2)
        present = ana.user.presents_given.get()
        at_once(
            *(lambda how=how: bruno.post(f"/presents/{present.id}/", **{how: ""}) for how in ("accept", "decline")),
            lambda: presents.expire(timezone.now() + presents.LIFETIME),
        )
        present.refresh_from_db()
        is_accepted = present.status == "accepted"
        assert (len(bruno.stuff), len(bruno.looks), len(ana.stuff)) == (is_accepted, is_accepted, not is_accepted)
    assert Possession.objects.count() == ROUNDS


def test_two_can_give_befriend_and_challenge_each_other_at_once():
    for number in range(ROUNDS):
        ana, bruno = pair = members(2, number)
        both_ways = (pair, pair[::-1])
        at_once(*(lambda one=one, other=other: one.give(other, "trinket-cake") for one, other in both_ways))
        at_once(*(lambda one=one, other=other: one.to(other, "befriend") for one, other in both_ways))
        at_once(*(lambda one=one, other=other: one.challenge(other) for one, other in both_ways))
        assert list(selectors.friends_of(ana.user.id)) == [bruno.user]
        assert ana.coins == bruno.coins == (92_000, 6000)


def test_nothing_slips_past_a_block():
    for number in range(ROUNDS):
        ana, bruno = members(2, number)
        at_once(
            lambda: ana.to(bruno, "block"),
            lambda: bruno.give(ana, "trinket-cake"),
            lambda: bruno.post(f"/lobby/challenge/{ana.user.username}/"),
        )
    assert not Present.objects.filter(status="waiting").exists()
    assert not Table.objects.filter(status="open").exists()


def test_a_challenge_is_accepted_or_withdrawn_and_never_both():
    for number in range(ROUNDS):
        ana, bruno = members(2, number)
        table = ana.challenge(bruno)
        at_once(lambda: bruno.at(table, "join"), lambda: bruno.at(table, "join"), lambda: ana.at(table, "leave"))
        table.refresh_from_db()
        assert ana.coins == bruno.coins == ((94_000, 6000) if table.game else (100_000, 0))


def test_two_who_ask_for_a_rematch_get_one_game():
    for number in range(ROUNDS):
        pair = members(2, number)
        game = start_game(*pair)
        pair[0].resign()
        at_once(*(lambda each=each: each.client.post(f"/lobby/rematch/{game.id}/") for each in pair))
        assert game.rematch_tables.get().game


def test_two_games_that_end_together_are_both_rated():
    ana, bruno = members(2, 0)
    for _round in range(ROUNDS):
        games = [start_game(ana, bruno), start_game(bruno, ana)]
        at_once(
            *(
                lambda game=game, each=each: each.client.post(f"{game.get_absolute_url()}resign/")
                for game, each in zip(games, (ana, bruno), strict=True)
            )
        )
    assert {rating.games for rating in Rating.objects.all()} == {Game.objects.count()}


def test_a_game_is_annulled_once_even_as_it_ends():
    first, second = Moderator("Mira"), Moderator("Otto")
    for number in range(ROUNDS):
        ana, bruno = members(2, number)
        game = start_game(ana, bruno)
        at_once(lambda: first.take("annul", game), lambda: second.take("annul", game), ana.resign)
        assert ana.coins == bruno.coins == (100_000, 0)
        assert game.actions.count() == 1


def test_nothing_slips_past_a_suspension():
    mira = Moderator()
    for number in range(ROUNDS):
        ana, bruno = members(2, number)
        table = bruno.open_table()
        at_once(
            lambda: mira.take("suspend", ana, days=7),
            lambda: ana.at(table, "join"),
            lambda: ana.client.post("/lobby/new/"),
        )
        assert ana.coins[1] == 0
