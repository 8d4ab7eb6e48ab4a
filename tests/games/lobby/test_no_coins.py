"""Private tables and challenges that are played for no coins, where the host allows it."""

import re

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.wallet.models import Entry
from games.lobby.models import Table
from games.lobby.services import tables
from games.models import Award
from moderation.models import Controls
from tests.support.members import start_game, win
from tests.support.reading import Page

ABOUT_STAKES = re.compile(r"\b(stakes?|staked|0 coins|play money)\b", re.IGNORECASE)


def allow(is_allowed):
    Controls.objects.update_or_create(id=Controls.ONLY_ID, defaults={"allows_no_bet": is_allowed})
    cache.clear()


@pytest.fixture(autouse=True)
def _allowed(club):
    allow(True)


def complaint(member, **settings):
    return member.post("/lobby/new/", mode="open", **settings)


def test_it_is_refused_and_not_offered_unless_the_host_allows_it(ana):
    ana.open_table(no_coins="on")
    allow(False)
    assert "No coins" not in Page(ana.client.get("/lobby/new/").text).text(".more > div")
    assert ana.client.get("/lobby/new/").context["form"]["no_coins"].value() is None
    assert "every game with people has a bet" in complaint(ana, no_coins="on")
    assert "at least 6,000" in complaint(ana, bet=0, private="on")


def test_a_listed_table_keeps_the_minimum_bet(ana, bruno):
    assert "at least 6,000" in complaint(ana, bet=0)
    assert "at least 6,000" in complaint(ana, bet=5, private="on")
    assert "at least 6,000" in Page(ana.client.post("/lobby/play-now/", {"bet": 0}).text).text(".errorlist")
    for settings in ({"no_coins": "on", "bet": ""}, {"no_coins": "on", "bet": 9000}, {"bet": " 0", "private": "on"}):
        table = ana.open_table(**settings)
        assert (table.bet, table.is_private) == (0, True)
    challenge = ana.challenge(bruno, no_coins="on")
    assert (challenge.bet, challenge.is_private) == (0, False)


def test_a_whole_game_moves_no_coin_and_earns_no_point_but_is_rated(ana, bruno, mira):
    entries = Entry.objects.count()
    game = start_game(ana, bruno, no_coins="on")
    win(game, ana)
    assert "You won" in ana.read(game.get_absolute_url())
    assert game.rating_changes.count() == 2
    for member in (ana, bruno):
        for path in ("/", game.get_absolute_url()):
            assert not ABOUT_STAKES.search(member.read(path))
    assert mira.take("annul", game) == ""
    assert (Entry.objects.count(), Award.objects.count(), ana.coins) == (entries, 0, (100_000, 0))


def test_leaving_a_game_of_pairs_speaks_of_no_stake(club):
    ana, bruno, *_others = club
    game = start_game(*club, no_coins="on")
    assert not ABOUT_STAKES.search(ana.read(f"{game.get_absolute_url()}resign/"))
    ana.resign()
    page = bruno.read(game.get_absolute_url())
    assert "Ana resigned. A computer has taken the seat." in page
    assert (ana.coins, bruno.coins) == ((100_000, 0), (100_000, 0))


def test_no_page_of_a_table_speaks_of_a_stake(ana, bruno, carla, player, time):
    table, declined = ana.open_table(no_coins="on", players=4), ana.challenge(bruno, no_coins="on")
    said = [member.read(each.get_absolute_url()) for member in (ana, bruno) for each in (table, declined)]
    said.append(Page(player.client.get(table.get_absolute_url()).text).text("main"))
    assert all("No coins" in words for words in said)
    bruno.at(declined, "turn-down")
    said.append(ana.post(f"{ana.challenge(carla, no_coins='on').get_absolute_url()}leave/"))
    bruno.at(table, "join")
    said.append(bruno.post(f"{table.get_absolute_url()}leave/"))
    time.run_for(days=8)
    tables.expire_stale(timezone.now())
    said += [ana.read("/"), *(ana.read(each.get_absolute_url()) for each in Table.objects.all())]
    assert [words for words in said if ABOUT_STAKES.search(words)] == []


@pytest.mark.parametrize(("is_still_allowed", "bet"), [(True, 0), (False, 6000)])
def test_a_rematch_is_for_no_coins_while_the_host_allows_it(ana, bruno, is_still_allowed, bet):
    game = start_game(ana, bruno, no_coins="on")
    win(game, ana)
    allow(is_still_allowed)
    assert ("a rematch stakes 6,000 coins" in ana.read(game.get_absolute_url())) == bool(bet)
    ana.client.post(f"/lobby/rematch/{game.id}/")
    assert game.rematch_tables.get().bet == bet
    allow(not is_still_allowed)
    assert ("a rematch stakes 6,000 coins" in bruno.read(game.get_absolute_url())) == bool(bet)


def test_a_moderator_who_replaces_a_player_reads_of_a_stake_only_if_there_is_one(ana, bruno, mira):
    for settings in ({"no_coins": "on"}, {}):
        game = start_game(ana, bruno, **settings)
        words = mira.read(f"/admin/moderation/action/take/replace/{game.seats.first().id}/", ".desk")
        assert "It counts as leaving" in words
        assert ("stake" in words) == bool(game.bet)
