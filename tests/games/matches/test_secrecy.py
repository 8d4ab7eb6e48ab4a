"""On every route, nobody learns another's play or result too soon, or a deck before the match is over."""

import re

from django.db import transaction
from django.test import Client

from games.store import scores_of
from tests.support.arranging import arrange
from tests.support.matches import begin, let_pass, match_of, play, texts
from tests.support.members import Member
from tests.support.reading import Page
from tests.support.world import routes, undone_afterwards

# What differs from one request to the next: CSRF tokens, forms' keys and what follows from them, and new rows' ids.
_RANDOM = re.compile(r"\b[A-Za-z0-9_-]{32,}\b|\b[0-9a-f]{16}\b")


def addresses(match, game, player):
    """Every route that takes no argument, and every one that can name the match, the game or its player."""
    left, right, *_others = match.entrants.all()
    values = {"game_id": game.id, "match_id": match.id, "name": player.username, "number": 1}
    values |= {"left": left.id, "right": right.id, "kind": "game", "target": game.id}
    values |= {"key": "annul", "target_id": game.id}
    for route in routes():
        values["object_id"] = game.id if route.startswith("admin/games/") else player.id
        if set(re.findall(r"<(\w+)>", route)) <= values.keys():
            yield "/" + re.sub(r"<(\w+)>", lambda found: str(values[found[1]]), route)


def answers(client, paths, methods=("get",)):
    found = {}
    for path in paths:
        for method in methods:
            with undone_afterwards(client):
                response = getattr(client, method)(path)
            found[method, path] = response.status_code, response.content.decode(errors="replace")
    return found


def test_no_route_tells_how_another_player_has_done(ana, bruno, carla):
    """Ana's game is played in two ways. Each page must read the same after both, even to the site's host."""
    host = Member("Host", is_staff=True, is_superuser=True)
    match = match_of(ana, host, carla, size=4, length=2)
    game = begin(ana, match)
    begin(host, match)
    paths = list(addresses(match, game, ana.user))
    about_the_match = [path for path in paths if str(game.id) in path or str(match.id) in path]

    def seen_after(*tens, resigns=False):
        with transaction.atomic():
            play(ana, match, *tens)
            if resigns:
                ana.resign()
            seen = [answers(host.client, paths)]
            seen += [answers(each, about_the_match, ("get", "post")) for each in (bruno.client, carla.client, Client())]
            transaction.set_rollback(True)
        return [{key: (status, _RANDOM.sub("", text)) for key, (status, text) in each.items()} for each in seen]

    assert len(paths) > 100
    for one, other in zip(seen_after(6, 5), seen_after(1, resigns=True), strict=True):
        assert [key for key in one if one[key] != other[key]] == []


def test_no_route_shows_a_finished_deck_until_the_match_is_over(ana, bruno, carla, time):
    match = match_of(ana, bruno, carla, length=2)
    game = play(ana, match, 1, 1)
    play(bruno, match, 2, 2)
    secrets = [match.deck.root, *(game.pledge.shuffle(number).secret for number in (1, 2))]
    own_pages = [path for path in addresses(match, game, ana.user) if not path.startswith("/admin/")]
    shows_cards = [path for path in own_pages if re.search(r"/deals/|record\.json", path)]
    assert len(shows_cards) == 7

    found = answers(ana.client, own_pages, ("get", "post"))
    assert [key for key, (_status, text) in found.items() if any(secret in text for secret in secrets)] == []
    assert {status for (_method, path), (status, _text) in found.items() if path in shows_cards} == {404, 405}
    assert not ana.table().soup.select("a[href*='/deals/'], form[action*='/deals/'], #share-button")

    with undone_afterwards(carla.client):
        play(carla, match, 3, 3)
        assert secrets[1] in ana.client.get(f"{ana.url}record.json").text
    assert ana.client.get(f"{ana.url}record.json").status_code == 404
    let_pass(time, days=3)
    assert secrets[1] in ana.client.get(f"{ana.url}record.json").text


def test_results_open_deal_by_deal_as_the_viewer_finishes_them(ana, bruno, dino):
    match = match_of(ana, bruno, size=3, length=2)
    game = play(ana, match, 6, 5)
    first, second = (f"+{own - other}" for own, other in map(scores_of, game.deals.all()))
    total = f"+{game.scores[0] - game.scores[1]:,}"

    def anas_row(viewer):
        return next(row for row in texts(viewer, match.get_absolute_url(), "tbody tr") if "Ana" in row)

    assert anas_row(bruno) == "Ana Has played"
    play(bruno, match, 1)
    assert anas_row(bruno) == f"Ana {first} Has played"
    play(bruno, match, 1)
    assert anas_row(bruno) == f"1 Ana {first} · {second} {total}"
    assert anas_row(dino) == "Ana Has played"


def test_resigning_opens_nothing(ana, bruno):
    match = match_of(ana, bruno, size=3)
    play(ana, match, 6)
    begin(bruno, match)
    bruno.resign()
    assert "+" not in bruno.read(match.get_absolute_url(), "table")


def test_there_are_no_hints(ana, bruno):
    game = begin(ana, match_of(ana, bruno))
    arrange(game.id, hands=["5s 9d", "Kh Qh"], turn=0)
    assert not Page(ana.client.post(ana.url, {"tool": "hint"}, follow=True).text).soup.select("#hint, .advice")
