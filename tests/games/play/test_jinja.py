"""The table's Jinja2 templates, and what is remembered between drawings."""

import re
from contextlib import contextmanager
from functools import lru_cache
from unittest import mock

import pytest
from django.db import transaction
from django.utils import timezone
from jinja2 import nodes

from accounts.shop.templatetags import looks
from buraco import bots
from games.display import drawing, melds
from games.play.display import fitting, jinja
from games.play.services.moves import apply_moves
from games.store import StoredGame
from tests.support.members import Member, start_game, win
from tests.support.reading import Page

CACHED = {
    drawing: ["_html", "_meld_html", "_word_html"],
    fitting: ["_meld_width"],
    jinja: ["_wall_clock_date"],
    looks: ["_profile_link", "portrait"],
    melds: ["_shown"],
}


def fragment(member):
    html = member.client.get(member.url, headers={"HX-Request": "true"}).text
    return re.sub(r'csrfmiddlewaretoken" value="\w+', "", html)


@pytest.fixture
def no_caches():
    environments = lru_cache(jinja.environment.__wrapped__)

    @contextmanager
    def without():
        with pytest.MonkeyPatch.context() as patch, mock.patch.object(jinja, "_REMEMBERED", 0):
            patch.setattr(jinja, "environment", environments)
            for module, names in CACHED.items():
                for name in names:
                    patch.setattr(module, name, getattr(module, name).__wrapped__)
            yield

    return without


@transaction.atomic
def make_a_move(game):
    stored = StoredGame.lock(game.id)
    move = bots.LEVELS["medium"](bots.ask(*stored.deal.as_played_by(stored.mover)))
    apply_moves(stored, stored.mover, [move], timezone.now())


def test_every_table_is_the_same_with_no_caches(club, no_caches):
    ana, bruno, carla, _dino = club
    bruno.client.cookies["django_language"] = "it"
    carla.user.time_zone = "America/Sao_Paulo"
    carla.user.save()
    game = start_game(*club, length=2, clock="live")
    win(game, ana)
    for number in range(12):
        if number == 6:
            ana.buy("picture-fox")
            carla.user.username = "Carlota"
            carla.user.save()
        for member in (ana, bruno, carla):
            with no_caches():
                expected = fragment(member)
            assert fragment(member) == expected
        make_a_move(game)
    assert "Carlota" in expected


def test_no_template_reaches_for_a_private_name():
    """Django's engine refuses such a name, and the table's objects keep hidden cards behind them."""
    environment = jinja.environment("en")
    trees = [
        environment.parse(environment.loader.get_source(environment, name)[0]) for name in environment.list_templates()
    ]
    names = {node.attr for tree in trees for node in tree.find_all(nodes.Getattr)}
    assert "hand" in names
    assert [name for name in names if name.startswith("_")] == []


def test_names_stay_text(ana):
    name = '<i>"B&b'
    other = Member(name)
    game = start_game(ana, other, length=2)
    win(game, ana)
    page = Page(fragment(ana))
    assert name in page.text(".seats")
    assert page.soup.select_one(".theirs")["aria-label"] == f"Melds: {name}"
    assert name not in fragment(ana)


def test_a_fragment_has_a_token_unless_its_page_sends_one_as_a_header(ana, bruno):
    start_game(ana, bruno)
    token = ana.table().soup.select_one(".board [name=csrfmiddlewaretoken]")["value"]
    assert "csrfmiddlewaretoken" in ana.client.get(ana.url, headers={"HX-Request": "true"}).text
    answer = ana.client.get(ana.url, headers={"HX-Request": "true", "X-CSRFToken": token})
    assert "csrfmiddlewaretoken" not in answer.text
    assert not answer.cookies
