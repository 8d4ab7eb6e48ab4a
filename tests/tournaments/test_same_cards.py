"""The same cards at every table, which nobody sees elsewhere until the whole round is over."""

import re

import pytest
from django.core.cache import caches
from django.db import transaction
from django.utils import timezone

from buraco import bots
from common.errors import RefusedError
from games.display.game_lists import games_of
from games.models import Deal, Pledge
from games.store import StoredGame
from moderation.models import Report
from tests.games.matches.test_secrecy import answers
from tests.support.members import Member, win
from tests.support.tournaments import enter, finish_round, open_fixtures, play_last_lap, start, tournament_of
from tests.support.world import routes
from tournaments.services import rounds
from tournaments.services.tables import LockedTable

# What differs from one request to the next: CSRF tokens and forms' keys.
_RANDOM = re.compile(r"\b[A-Za-z0-9_-]{32,}\b|\b[0-9a-f]{16}\b")


def by_table(played, members):
    """For each table, its fixture and its members by seat. A rest has its one member."""
    by_user = {member.user.id: member for member in members}
    for fixture in played.fixtures.all():
        entries = [fixture.first] if fixture.is_rest else [fixture.first, fixture.second]
        yield fixture, [by_user[entry.players.get().user_id] for entry in entries]


@pytest.fixture
def host(time):
    return Member("Host", is_staff=True, is_superuser=True)


@pytest.fixture
def tables(club, host):
    """Two tables and a rest. The host directs."""
    members = [*club, Member("Eva")]
    tournament = tournament_of(host, *members, has_same_cards=True, deals=2)
    return list(by_table(start(tournament), members))


def addresses(fixture, player):
    """Every route that takes no argument or can name the fixture, its game or its player, but those of signing in."""
    game_id = fixture.game_id
    values = {"game_id": game_id, "tournament_id": fixture.round.tournament_id, "name": player.username, "number": 1}
    values |= {"fixture_id": fixture.id, "entry_id": fixture.first_id, "table": fixture.table}
    values |= {"kind": "game", "target": game_id, "key": "annul", "target_id": game_id}
    for route in routes():
        values["object_id"] = game_id if route.startswith("admin/games/") else player.id
        if set(re.findall(r"<(\w+)>", route)) <= values.keys() and not route.startswith("accounts/"):
            yield "/" + re.sub(r"<(\w+)>", lambda found: str(values[found[1]]), route)


@transaction.atomic
def substitute(fixture, number, member):
    LockedTable.lock(fixture.id).seat_substitute(number, member.user, timezone.now())


def test_every_table_has_the_same_decks_and_starters_and_the_next_round_has_others(tables):
    games = [fixture.game for fixture, _members in tables[:2]]
    for (fixture, (first, _second)), game in zip(tables, games, strict=False):
        assert game.seats.first().user == first.user
        first.url = game.get_absolute_url()
        win(fixture.game, first)
    one, other = (list(game.deals.values_list("deck", "starter")) for game in games)
    assert one == other
    assert one[0][0] != one[1][0]
    tournament = tables[0][0].round.tournament
    finish_round(tournament)
    start(tournament)
    assert open_fixtures(tournament)[0].game.deals.get().deck not in [deck for deck, _starter in one]


def test_no_route_tells_others_anything_of_a_finished_table(tables, host):
    """A table plays the cards in two ways. Each page must read the same after both, even to the directing host."""
    (fixture, (player, _rival)), (_other, (still_playing, _his_rival)), (_rest, (resting,)) = tables
    paths = list(addresses(fixture, player.user))
    names = (str(fixture.game_id), str(fixture.round.tournament_id), player.user.username)
    about_the_table = [path for path in paths if any(name in path for name in names)]

    def seen_after(turns):
        with transaction.atomic():
            stored = StoredGame.lock(fixture.game_id)
            stored.game.last_deal, stored.game.last_turn = 1, turns
            stored.game.save()
            assert play_last_lap(fixture.game_id, bots.LEVELS["medium"]).is_over
            seen = [answers(host.client, paths)]
            seen += [answers(still_playing.client, about_the_table, ("get", "post"))]
            seen += [answers(resting.client, about_the_table)]
            transaction.set_rollback(True)
        caches["template_fragments"].clear()  # The standings are kept by a version, which has been rolled back.
        return [{key: (status, _RANDOM.sub("", text)) for key, (status, text) in each.items()} for each in seen]

    assert len(paths) > 100
    for one, other in zip(seen_after(1), seen_after(8), strict=True):
        assert [key for key in one if one[key] != other[key]] == []


def test_not_even_its_own_players_get_the_deck_until_the_round_is_over(tables):
    (fixture, (player, _rival)), (other, _members), (_rest, (resting,)) = tables
    game = play_last_lap(fixture.game_id)
    url = game.get_absolute_url()
    deck = " ".join(Deal.objects.get(game=game).deck[:20])
    secrets = [fixture.round.deck.root, Pledge.objects.get(game=game).shuffle(1).secret, deck]
    own_pages = [path for path in addresses(fixture, player.user) if not path.startswith("/admin/")]
    shows_cards = [path for path in own_pages if path.startswith(url) and re.search(r"/deals/|record\.json", path)]
    assert len(shows_cards) == 6

    found = answers(player.client, own_pages) | answers(player.client, shows_cards, ("post",))
    assert [key for key, (_status, text) in found.items() if any(secret in text for secret in secrets)] == []
    assert {status for (_method, path), (status, _text) in found.items() if path in shows_cards} == {404, 405}
    player.url = url
    assert not player.table().soup.select("a[href*='/deals/'], form[action*='/deals/'], #share-button, .daily-lead")
    assert "until the round is over at every table" in player.table().text(".result-more")
    assert [player.client.get(other.game.get_absolute_url()).status_code, resting.client.get(url).status_code] == [
        404
    ] * 2

    play_last_lap(other.game_id)
    assert [deck in each.client.get(f"{url}record.json").text for each in (player, resting)] == [True, True]


def test_nobody_who_has_held_the_cards_can_take_a_seat(tables, host):
    (fixture, (finished, replaced)), (other, _members), (rest, (resting,)) = tables
    substitute(fixture, 1, resting)
    play_last_lap(fixture.game_id)
    for member in (finished, replaced, resting):
        with pytest.raises(RefusedError, match="already held these cards"):
            substitute(other, 0, member)

    @transaction.atomic
    def add_late_entry():
        locked = rounds.lock_fixture(rest.id)
        locked.second = enter(locked.round.tournament, host)
        rounds.open_fixtures(locked.round, [locked], timezone.now())

    with pytest.raises(RefusedError, match="already held this round’s cards"):
        add_late_entry()
    substitute(other, 0, host)


def test_home_does_not_take_it_for_practice(tables):
    _fixture, (player, _rival) = tables[0]
    lists = games_of(player.user)
    assert [listed.has_become_practice for listed in lists.my_turn + lists.waiting] == [False]


def test_a_report_tells_the_moderator_no_score(tables, host):
    fixture, (player, _rival) = tables[0]
    play_last_lap(fixture.game_id)
    player.post(f"/report/game/{fixture.game_id}/", comment="Very slow")
    report = host.read(f"/admin/moderation/report/{Report.objects.get().id}/change/", "body")
    assert "Very slow" in report
    assert "scores" not in report
