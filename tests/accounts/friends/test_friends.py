from uuid import uuid4

import pytest
from django.utils import timezone

from accounts.friends import selectors
from accounts.friends.services import friendships, presence
from accounts.guests import create_guest
from accounts.shop.models import Present
from games.lobby.models import Table
from tests.support.members import PASSWORD, Member, start_game


def friends_of(member):
    return sorted(selectors.friends_of(member.user.id).values_list("username", flat=True))


def test_a_request_is_seen_accepted_and_ended(ana, bruno):
    ana.to(bruno, "befriend")
    ana.to(bruno, "befriend", accept="")
    assert friends_of(ana) == []
    assert "Waiting for their answer Bruno" in ana.read("/friends/")
    assert bruno.read("/rules/", "#turns") == "For you 1"
    bruno.to(ana, "befriend", accept="")
    assert (friends_of(ana), friends_of(bruno)) == (["Bruno"], ["Ana"])
    assert "Bruno Challenge" in ana.read("/lobby/", ".strip")
    bruno.to(ana, "unfriend")
    assert friends_of(ana) == []
    assert ana.to(bruno, "befriend", accept="") == "That request has been withdrawn."


def test_two_who_ask_each_other_are_friends(ana, bruno):
    ana.to(bruno, "befriend")
    bruno.to(ana, "befriend")
    assert friends_of(ana) == ["Bruno"]


def test_nobody_befriends_themselves_or_passes_the_limit(ana, bruno, carla, monkeypatch):
    assert "That is you" in ana.to(ana, "befriend")
    monkeypatch.setattr(friendships, "MOST_FRIENDS", 1)
    ana.befriend(bruno)
    assert "which is the limit" in ana.to(carla, "befriend")


@pytest.mark.parametrize("typed", ["joão", "  JOÃO da ", "o da s", "joao"])
def test_a_name_is_found_as_people_type_it(ana, typed):
    Member("João da Silva")
    assert "João da Silva Add friend" in ana.read(f"/friends/?q={typed}")


def test_a_search_finds_no_guest_and_has_no_wildcards(ana):
    for typed in (create_guest().username, "%25", "_"):
        assert "Nobody has a name like that" in ana.read(f"/friends/?q={typed}")


def test_a_block_clears_away_what_waits_and_stops_more_both_ways(ana, bruno):
    ana.befriend(bruno)
    bruno.give(ana, "trinket-cake")
    table = bruno.challenge(ana)
    ana.to(bruno, "block")
    table.refresh_from_db()
    assert (friends_of(ana), table.status, Present.objects.get().status) == ([], "declined", "declined")
    assert (bruno.coins, bruno.stuff) == ((98_000, 0), ["trinket-cake"])

    for sender, receiver, refusal in ((bruno, ana, "Ana is not available."), (ana, bruno, "You have blocked Bruno.")):
        assert refusal in sender.to(receiver, "befriend")
        assert refusal in sender.give(receiver, "trinket-cake")
        assert refusal in sender.post(f"/lobby/challenge/{receiver.user.username}/")
    assert (Table.objects.count(), Present.objects.count()) == (1, 1)
    assert "blocked" not in bruno.read("/players/Ana/")
    ana.to(bruno, "unblock")
    assert "on its way" in bruno.give(ana, "trinket-cake")


def test_a_block_stops_chat_in_both_directions_but_not_the_game(ana, bruno, carla, dino):
    start_game(ana, bruno, carla, dino)
    ana.to(bruno, "block")
    for member in (ana, bruno):
        member.client.post(f"{member.url}chat/", {"text": f"From {member.user}"})
    heard = [member.read(member.url, "#chat-lines") for member in (ana, bruno, carla)]
    assert [("From Ana" in each, "From Bruno" in each) for each in heard] == [
        (True, False),
        (False, True),
        (True, True),
    ]


def test_what_was_said_during_a_block_never_arrives(ana, bruno, carla, dino, time):
    def both_say(word):
        time.run_for(minutes=1)
        for member in (ana, bruno):
            member.client.post(f"{member.url}chat/", {"text": f"{word}-{member.user}"})
        time.run_for(minutes=1)

    start_game(ana, bruno, carla, dino)
    both_say("before")
    ana.to(bruno, "block")
    both_say("during")
    ana.to(bruno, "unblock")
    both_say("after")
    for reader, author, gets_all in ((ana, bruno, False), (bruno, ana, False), (carla, bruno, True)):
        heard = reader.read(reader.url, "#chat-lines")
        assert [f"{word}-{author.user}" in heard for word in ("before", "during", "after")] == [True, gets_all, True]


def test_play_now_never_seats_two_across_a_block(ana, bruno, carla):
    ana.to(bruno, "block")
    first, second = (member.client.post("/lobby/play-now/")["location"] for member in (ana, bruno))
    assert first != second
    assert ana.client.post("/lobby/play-now/")["location"] == first
    assert "not open to you" in bruno.client.post(f"{first}join/").text
    assert carla.client.post("/lobby/play-now/")["location"].startswith("/games/")


def test_someone_is_here_while_any_live_server_says_so(ana, bruno, carla, time):
    one, other = uuid4(), uuid4()
    presence.report(one, {bruno.user.id, carla.user.id}, timezone.now())
    presence.report(other, {bruno.user.id}, timezone.now())
    assert ana.read("/players/", "#here") == "Bruno here now Challenge Carla here now Challenge"
    time.run_for(seconds=25)
    presence.report(other, {bruno.user.id}, timezone.now())
    time.run_for(seconds=10)
    assert ana.read("/players/", "#here") == "Bruno here now Challenge"


def test_appearing_offline_and_blocking_hide_presence_everywhere(ana, bruno, carla):
    ana.befriend(bruno)
    presence.report(uuid4(), {bruno.user.id, carla.user.id}, timezone.now())
    assert "1 here" in ana.read("/lobby/", ".strip")
    bruno.post("/players/", hide="")
    carla.to(ana, "block")
    for path in ("/players/", "/friends/?q=a", "/lobby/", "/players/Bruno/", "/players/Carla/"):
        assert "here now" not in ana.read(path, "body")
    bruno.post("/players/", show="")
    assert "here now" in ana.read("/players/Bruno/")


def test_closing_an_account_leaves_nobody_waiting_on_it(ana, bruno, carla):
    ana.befriend(bruno)
    bruno.challenge(ana)
    ana.challenge(carla)
    bruno.give(ana, "trinket-cake")
    ana.give(carla, "trinket-wine", note="From Ana")
    ana.buy("picture-fox")
    exported = ana.client.get("/settings/export/").json()
    assert (exported["friends"], exported["items_in_use"]) == (["Bruno"], ["picture-fox"])
    assert exported["presents"]["given"][0]["note"] == "From Ana"

    ana.post("/settings/delete/", password=PASSWORD)
    assert (friends_of(bruno), bruno.coins, bruno.stuff) == ([], (98_000, 0), ["trinket-cake"])
    assert carla.read("/", "#turns") == ""
    assert "Ana" not in carla.read("/presents/")
    assert carla.client.get("/players/Ana/").status_code == 404
