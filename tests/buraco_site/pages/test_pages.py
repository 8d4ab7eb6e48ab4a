import re

import pytest
from django.template.loader import render_to_string
from django.test import Client

from buraco.rules import MODES, Card
from tests.support.members import start_game, win
from tests.support.reading import Page

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_the_rules_page_pictures_each_mode_with_the_engines_values(client, mode):
    section = Page(client.get("/rules/").text).soup.select_one(f"section:has(#{mode.key})")
    facts = {row.th.text: row.td.text for row in section.select("tr")}
    assert facts["2"] == str(mode.value(Card("2s")))
    assert facts["Jokers"] == str(mode.jokers or "None")
    sequence, kings, twos = ("refused" not in figure["class"] for figure in section.select("figure")[:3])
    assert (sequence, kings, twos) == (mode.sequences, mode.sets, mode.sets_of_twos)


def test_pages_have_a_strict_policy_and_load_nothing_from_elsewhere(player):
    player.start()
    for path in ("/", "/play/", "/rules/", player.url):
        response = player.client.get(path)
        assert "default-src 'self'" in response["content-security-policy"]
        assert "unsafe" not in response["content-security-policy"]
        assert not re.search(r'(src|href)="(https?:)?//|style=|<style', response.text)


def test_error_pages_explain_themselves(client):
    assert "There is no page at this address" in client.get("/nowhere/").text
    assert "BURACO_ALLOWED_HOSTS" in client.get("/", headers={"Host": "elsewhere.example"}).text
    assert "reload the page" in Client(enforce_csrf_checks=True).post("/play/").text
    assert "Your games are safe" in render_to_string("500.html")


def test_a_mode_is_given_its_full_title_where_it_would_read_as_a_status(ana, bruno):
    win(start_game(ana, bruno, mode="closed"), ana)
    for path, selector in (("/", ".tile .dim"), ("/coins/", ".statement small"), ("/players/Ana/", ".rows .dim")):
        assert ana.read(path, selector).startswith("Closed Buraco")
