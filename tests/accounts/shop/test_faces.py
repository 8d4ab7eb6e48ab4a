from pathlib import Path

import pytest
from django.contrib.auth import get_user
from django.contrib.staticfiles import finders

from accounts.guests import create_guest
from accounts.models import User
from accounts.shop.faces import DEFAULTS, FACES, free_face_of
from games.robots import ROBOTS
from tests.support.members import PASSWORD, Moderator
from tests.support.reading import Page

HEAVIEST_FACE = 2300


def images(client, path="/face/", inside=".mirror"):
    soup = Page(client.get(path).text).soup
    return [Path(image["src"]).stem for image in soup.select(f"{inside} .portrait img")]


def marked(client):
    return [button["value"] for button in Page(client.get("/face/").text).soup.select(".gallery [aria-current]")]


def test_every_face_is_drawn_and_light():
    drawn = list(Path(finders.find("art/faces")).iterdir())
    assert {file.name for file in drawn} == {Path(each.image).name for each in (*FACES.values(), *ROBOTS)}
    assert max(file.stat().st_size for file in drawn) <= HEAVIEST_FACE


def test_newcomers_get_different_faces_and_none_is_a_person(db):
    assert {free_face_of(create_guest()) for _default in DEFAULTS} == set(DEFAULTS)


def test_others_see_the_default_face_and_then_the_chosen_one(ana, bruno):
    default = free_face_of(ana.user).key
    assert images(bruno.client, "/players/Ana/", ".player-head") == marked(ana.client) == [default]
    assert ana.post("/face/", face="panama") == "This is your face now."
    assert images(bruno.client, "/players/Ana/", ".player-head") == marked(ana.client) == ["panama"]


def test_a_stranger_who_chooses_a_face_becomes_a_guest(client, db):
    assert marked(client) == []
    assert not User.objects.exists()
    client.post("/face/", {"face": "sun-hat"})
    assert get_user(client).is_guest
    assert images(client) == ["sun-hat"]


def test_a_free_face_and_a_bought_picture_take_turns_inside_the_frame(ana):
    ana.post("/face/", face="afro")
    ana.buy("frame-blossom")
    ana.buy("picture-fox")
    assert (images(ana.client), marked(ana.client)) == (["picture-fox", "frame-blossom"], [])
    ana.post("/stuff/picture-fox/", unequip="")
    assert images(ana.client) == ["afro", "frame-blossom"]
    ana.post("/stuff/picture-fox/", equip="")
    assert "“Fox” is still among your stuff" in ana.post("/face/", face="moon")
    assert (images(ana.client), ana.stuff) == (["moon", "frame-blossom"], ["frame-blossom", "picture-fox"])


@pytest.mark.parametrize("key", ["", "picture-fox", "robot-lia", "no such face"])
def test_only_a_free_face_can_be_chosen(ana, key):
    ana.post("/face/", face="afro")
    assert ana.post("/face/", face=key) == "Choose one of the faces on this page."
    assert images(ana.client) == ["afro"]


def test_a_suspended_player_keeps_the_face_they_had(ana):
    assert not Moderator().take("suspend", ana, days=1)
    assert ana.client.post("/face/", {"face": "afro"}).status_code == 403
    assert User.objects.get(id=ana.user.id).face == ""


def test_a_frame_is_shown_around_the_face_of_whoever_would_wear_it(ana, bruno):
    ana.post("/face/", face="afro")
    bruno.post("/face/", face="panama")
    assert images(ana.client, "/shop/frame-gold/", ".preview") == ["afro", "frame-gold"]
    assert images(ana.client, "/players/Bruno/give/frame-gold/", ".preview") == ["panama", "frame-gold"]


@pytest.mark.parametrize("chosen", ["", "panama"])
def test_a_guest_keeps_their_face_on_signing_up(player, chosen):
    player.start()
    if chosen:
        player.client.post("/face/", {"face": chosen})
    before = images(player.client)
    player.client.post("/accounts/signup/", {"username": "Gil", "password1": PASSWORD, "password2": PASSWORD})
    assert (get_user(player.client).username, images(player.client)) == ("Gil", before)


def test_an_account_keeps_its_face_when_a_guest_signs_in_to_it(ana, player):
    before = images(ana.client)
    player.start()
    page = Page(player.client.post("/accounts/login/", {"login": "Ana", "password": PASSWORD}, follow=True).text)
    assert (page.text(".who"), page.text(".banner.success"), images(player.client)) == ("Ana", "", before)
