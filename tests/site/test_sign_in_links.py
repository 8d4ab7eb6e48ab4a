"""Every page, as someone who is signed out and has followed a link: Sign in is in view, and leads back."""

import pytest
from django.test import Client
from django.urls import resolve

from accounts import doors
from games.lobby.models import Table
from games.models import Game
from tests.support.members import PASSWORD
from tests.support.reading import Page
from tests.support.world import World, routes, undone_afterwards

# The admin has a form of its own, and whoever takes the lesson is its player.
ELSEWHERE = ("admin/", "learn/")
# A projector, and a table's scorecard, are the same with an account as without.
FOR_THE_HALL = ("tournaments/<tournament_id>/projector/", "tournaments/score/")


def sign_in_link(page):
    links = page.soup.select("a[href^='/accounts/login/']")
    return next((link["href"] for link in links if not link.find_parent(["details", "dialog"])), None)


def where_signing_in_leads(client, address):
    """The address itself, if all is well. None for what is no page, or only leads to another."""
    response = client.get(address)
    if target := response.get("location"):
        if not target.startswith(("/accounts/login/", "/accounts/signup/")):
            return None
        response = client.get(target)
    if b"<html" not in response.content:
        return None
    if response.request["PATH_INFO"] != "/accounts/login/":
        if not (link := sign_in_link(Page(response.text))):
            return "no link in view"
        response = client.get(link)
    form = Page(response.text).soup.select_one("form:has([name=password])")
    hidden = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
    return client.post(form["action"], hidden | {"login": "Ana", "password": PASSWORD})["location"]


def faults(world, role, chosen):
    client, found = world.roles[role], {}
    for route in chosen:
        address = world.address(route)
        with undone_afterwards(client):
            found[address] = where_signing_in_leads(client, address)
    assert any(found.values())
    return {address: reached for address, reached in found.items() if reached not in (None, address)}


@pytest.mark.parametrize("role", ["stranger", "guest"])
def test_every_page_offers_sign_in_and_returns(time, role):
    world = World()
    pages = [route for route in dict.fromkeys(routes()) if not route.startswith(ELSEWHERE + FOR_THE_HALL)]
    # A door leads on to another page, and not back to itself. tests/accounts/test_doors.py follows those.
    pages = [route for route in pages if not doors.is_door(resolve(world.address(route)).view_name)]
    of_a_game = [route for route in pages if "<game_id>" in route or "<table_id>" in route]
    assert faults(world, role, pages) == {}

    Game.objects.filter(id=world.game.id).update(is_public=True)
    world.table = Table.objects.get(game=world.game)  # It has started.
    assert faults(world, role, of_a_game) == {}

    world.ana.resign()
    world.roles["partner"].post(f"{world.ana.url}resign/")
    assert Game.objects.get(id=world.game.id).is_over
    assert faults(world, role, of_a_game) == {}


def test_a_guest_at_their_own_table_is_not_asked_whose_it_is(player):
    player.start()
    assert "Is this your game?" not in player.table().text()
    assert "Is this your game?" not in Client().get("/learn/").text
    assert sign_in_link(Page(Client().get(player.url).text)) == f"/accounts/login/?next={player.url}"
