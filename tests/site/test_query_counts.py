"""No page asks more of the database because its player has more friends, games or items."""

from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.friends.services import presence
from accounts.wallet import ledger
from tests.support.matches import new_match
from tests.support.members import Member, start_game, win
from tests.support.tournaments import play_to_the_end, tournament_of

PAGES = [
    *("/", "/lobby/", "/friends/?q=r", "/friends/strip/", "/players/", "/players/Ana/", "/players/Bruno/", "/coins/"),
    *("/shop/", "/stuff/", "/presents/", "/players/Bruno/give/", "/leaderboard/?among=friends"),
    *("/leaderboard/?board=skill", "/club/", "/me/", "/matches/", "/tournaments/", "/rules/own/"),
]
ITEMS = ["picture-cat", "trinket-mate", "picture-dog"]


def enlarge(ana, bruno, number):
    friend, asker, asked, blocked = (Member(f"{role} {number}") for role in ("Friend", "Asker", "Wanted", "Bore"))
    ledger.transfer(
        f"test/{number}", ledger.move(10**5, ledger.HOUSE, ledger.purse(ana.user.id), "top-up"), timezone.now()
    )
    ana.befriend(friend)
    asker.to(ana, "befriend")
    ana.to(asked, "befriend")
    ana.to(blocked, "block")
    presence.report(uuid4(), {friend.user.id}, timezone.now())
    ana.buy(ITEMS[number])
    friend.give(ana, ITEMS[number], note="Hello")
    ana.give(friend, "trinket-espresso")
    win(start_game(ana, bruno), ana)
    win(start_game(friend, ana), friend)
    friend.challenge(ana)
    new_match(friend, rival=ana)
    new_match(ana, size=3)
    ana.challenge(asker)
    asked.open_table()
    tournament_of(bruno, ana, friend)
    play_to_the_end(tournament_of(bruno, ana, friend, "Eva", form="clubhouse", systems=["danish"]))
    start_game(ana, friend)
    friend.client.post(f"{friend.url}chat/", {"text": "Hello"})


def counts(member):
    found = {}
    for path in PAGES:
        member.read(path, "body")
        with CaptureQueriesContext(connection) as queries:
            member.read(path, "body")
        found[path] = len(queries)
    return found


def test_the_counts_do_not_grow(ana, bruno):
    enlarge(ana, bruno, 0)
    few = counts(ana)
    for number in (1, 2):
        enlarge(ana, bruno, number)
    assert counts(ana) == few
