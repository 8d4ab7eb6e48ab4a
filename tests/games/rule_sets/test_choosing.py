"""The choice of rules and of a length, in the forms that start play."""

import random

import pytest

from buraco import rules
from games.lobby.models import Table
from games.models import Game
from games.rule_sets import wording
from games.rule_sets.chosen import ChosenRules, parse_code, rules_of
from games.rule_sets.questions import questions
from moderation.models import Controls
from tests.buraco.rules.random_rules import random_rules
from tests.games.rule_sets.steps import FAMILY, page_at, selected, with_rules
from tests.support.reading import Page

FORMS = ("/play/", "/lobby/new/", "/lobby/challenge/Bruno/", "/matches/new/")


def test_every_switch_has_its_question_and_every_value_its_own_words():
    assert set(questions()) == set(wording.ORDER) == set(rules.SWITCHES)
    phrases = [wording.phrase(name, value) for name, switch in rules.SWITCHES.items() for value in switch.values]
    assert len(set(phrases)) == len(phrases)


def test_any_rules_and_name_survive_their_code():
    chance = random.Random(1)
    for name in ("", "A & B = c+d?", "<b>Vó</b> 100%") * 30:
        chosen = ChosenRules(random_rules(chance), name)
        assert parse_code(chosen.code) == chosen


@pytest.mark.parametrize(
    ("language", "first"),
    [
        ("en", list(rules.MODES)),
        ("it", ["italiano", "internazionale", "open", "open-dirty", "burraco"]),
        ("pt-br", ["aberto", "fechado", "open", "open-dirty", "closed-dirty"]),
        ("es", ["burako", "open", "open-dirty", "closed", "closed-wtcc", "closed-dirty", "burraco"]),
    ],
)
def test_the_rules_of_the_language_come_first_and_the_rest_are_behind_more(ana, language, first):
    page = page_at(ana, "/play/", accept_language=language)
    assert [box["value"] for box in page.select(".modes > .chips > .chip input")] == first
    assert sorted(box["value"] for box in page.select("[name=mode]")) == sorted([*rules.MODES, *rules.RULE_SETS])


def test_every_form_preselects_the_hosts_default_and_then_the_last_rules_used(ana, bruno):
    Controls(id=Controls.ONLY_ID, default_rules="italiano").save()
    assert {selected(ana, path) for path in (*FORMS, "/lobby/")} == {"italiano"}
    ana.client.post("/play/", {"mode": FAMILY.code})
    assert {selected(ana, path) for path in FORMS} == {FAMILY.code}
    assert "Casa da Vó" in ana.read("/", "#practice-settings")
    assert selected(bruno, "/play/") == "italiano"


def test_a_link_preselects_its_rules(ana):
    assert selected(ana, with_rules("/lobby/new/", FAMILY)) == FAMILY.code
    assert selected(ana, "/play/?mode=open&jokers=4") == "aberto"
    assert selected(ana, "/play/?mode=open&jokers=3") == "open-dirty"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("poker", "poker is not one of the available choices"),
        ("mode=quick&jokers=2", "Quick takes no house rules."),
        ("mode=open&pile=open-meld&opening=75", "cannot go with"),
        (f"mode=open&name={'x' * 41}", "at most 40 characters"),
    ],
)
def test_rules_that_cannot_be_are_refused_with_the_cause(ana, code, cause):
    response = ana.client.post("/lobby/new/", {"mode": code})
    assert response.status_code == 422
    assert cause in Page(response.text).text(".banner.error")


@pytest.mark.parametrize(
    "typed", [{"length": "2.505"}, {"length": "other", "target": "2,505"}, {"length": 1, "target": " 2 505 "}]
)
def test_any_target_is_read_as_people_type_it_and_is_one_tap_the_next_time(ana, typed):
    table = ana.open_table(**typed)
    assert table.length == 2505
    assert "To 2,505 points" in ana.read(table.get_absolute_url())
    assert page_at(ana, "/lobby/new/").select_one("[name=length] [selected]").text == "To 2,505 points"


@pytest.mark.parametrize(
    "typed", [{"target": "495"}, {"target": "10005"}, {"target": "2003"}, {"length": "2003"}, {"target": "0"}]
)
def test_another_target_is_refused_with_the_range(ana, typed):
    response = ana.client.post("/play/", {"length": "other"} | typed)
    assert "multiple of 5" in Page(response.text).text(".banner.error")
    assert not Game.objects.exists()


def test_an_opening_in_a_game_of_deals_is_said_to_do_nothing(ana):
    warning = "Nobody is vulnerable unless"
    assert not page_at(ana, with_rules("/lobby/new/", FAMILY)).select_one(".modes .warning").has_attr("hidden")
    assert warning in ana.read(ana.open_table(mode=FAMILY.code, length=2).get_absolute_url())
    assert warning not in ana.read(ana.open_table(mode=FAMILY.code, length=3000).get_absolute_url())
    assert page_at(ana, "/lobby/new/").select_one(".modes .warning").has_attr("hidden")


def play_now(member, mode):
    member.client.post("/lobby/play-now/", {"mode": mode})
    return member.user.places.last().table


def test_play_now_seats_you_only_under_the_rules_that_you_chose(ana, bruno, carla):
    italian = ana.open_table(mode="italiano", players=4)
    family = ana.open_table(mode=FAMILY.code, players=4)
    plain = ana.open_table(mode="burraco", players=4)
    assert play_now(bruno, "") == plain
    assert play_now(bruno, "italiano") == italian
    assert play_now(bruno, ChosenRules(FAMILY.mode, "Another name").code) == family
    own = play_now(carla, "burako")
    assert Table.objects.count() == 4
    assert rules_of(own).title == "Burako"
    assert selected(carla, "/lobby/") == "burako"
    assert rules_of(play_now(carla, "closed")).mode == rules.MODES["closed"]


@pytest.mark.parametrize(
    "spoiled", ["", "a\x00b", "9" * 30, pytest.param("&" * 2000, id="many fields"), "mode=%ff&sets=%00", "²"]
)
def test_a_spoiled_way_back_still_shows_its_form(ana, spoiled):
    held = dict.fromkeys(("resumed", "mode", "players", "length", "target", "bet", "clock", "next"), spoiled)
    for path in ("/play/", "/lobby/new/", "/matches/new/", "/lobby/", "/rules/own/new/"):
        assert ana.client.get(path, held).status_code == 200


def test_play_now_shows_all_seven_modes_at_once_in_english(ana):
    boxes = page_at(ana, "/lobby/").select(".modes > .chips > .chip input")
    assert [box["value"] for box in boxes] == ["", *rules.MODES]
