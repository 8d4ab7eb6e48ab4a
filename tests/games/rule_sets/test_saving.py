"""Our own rules: the switches, and what is saved of them."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from buraco import rules
from buraco_site import personal_data
from games.rule_sets import services
from games.rule_sets.chosen import rules_of
from games.rule_sets.models import LastChoice, SavedRules
from tests.games.rule_sets.steps import FAMILY, FAMILY_SWITCHES, page_at, save, selected
from tests.support.client_player import ClientPlayer
from tests.support.members import PASSWORD
from tests.support.reading import Page


def answers_on(page):
    """What the browser would send of the switches."""
    answers = {}
    for box in page.select("form.short [checked]"):
        answers.setdefault(box["name"], []).append(box["value"])
    return answers


@pytest.mark.parametrize("key", ["closed", *rules.RULE_SETS])
def test_the_switches_begin_at_the_rules_that_were_selected(ana, key):
    path = f"/rules/own/new/?mode={key}"
    page = page_at(ana, path)
    assert len(page.select(".switch:has(.card)")) == len(rules.SWITCHES)
    ana.client.post(path, answers_on(page) | {"name": "Ours"})
    expected = rules.RULE_SETS[key].mode if key in rules.RULE_SETS else rules.MODES[key]
    assert rules_of(SavedRules.objects.get()).mode == expected


def test_the_way_back_leads_to_the_form_as_it_was_with_the_new_rules_selected(ana):
    ana.open_table(private="on")
    held = {"mode": "open", "players": 4, "bet": "7.500", "length": "other", "target": "1505", "key": "old"}
    editor = ana.client.post("/rules/own/from-form/", held | {"form_page": "/lobby/new/"})["location"]
    way_back = save(ana, editor)["location"]
    assert "key" not in parse_qs(urlsplit(way_back).query)
    form = page_at(ana, way_back)
    assert [box["value"] for box in form.select("form.short [checked]")] == [FAMILY.code, "4"]
    assert [form.select_one(f"[name={name}]")["value"] for name in ("bet", "target")] == ["7.500", "1505"]


def test_the_way_back_stays_on_the_site(ana):
    assert save(ana, "/rules/own/new/?next=//example.org/")["location"] == "/rules/own/"


@pytest.mark.parametrize(
    ("answers", "place", "cause"),
    [
        ({"pile": "open-meld"}, "#switch-opening", "cannot go with a pile that obliges"),
        ({"sets": "some"}, "#switch-sets", "Tick the ranks"),
        ({"name": " "}, ".field", "Give your rules a name"),
        ({"name": "x" * 41}, ".field", "at most 40 characters"),
    ],
)
def test_a_refusal_stands_beside_its_cause_and_loses_no_answer(ana, answers, place, cause):
    response = save(ana, up_card="true", **answers)
    page = Page(response.text)
    assert response.status_code == 422
    assert cause in page.text(f"{place} .errorlist")
    assert answers_on(page.soup)["up_card"] == ["true"]
    assert not SavedRules.objects.exists()


def test_saving_twice_saves_once_and_a_name_is_for_one_set_of_rules(ana):
    assert save(ana).status_code == save(ana, name=" Casa  da\u202e Vó ").status_code == 303
    assert "already have rules called" in save(ana, name="casa da vó", jokers=4).text
    assert [rules_of(each) for each in SavedRules.objects.all()] == [FAMILY]


def test_there_is_a_limit_which_does_not_stop_a_change(ana, monkeypatch):
    monkeypatch.setattr(services, "MOST_SAVED", 1)
    save(ana)
    assert "no room for another" in save(ana, name="Second").text
    assert save(ana, f"/rules/own/{SavedRules.objects.get().id}/", jokers=4).status_code == 303


def test_changing_or_deleting_saved_rules_changes_no_table_and_is_for_their_owner(ana, bruno):
    save(ana)
    table = ana.open_table(mode=selected(ana, "/lobby/new/"))
    path = f"/rules/own/{SavedRules.objects.get().id}/"
    assert save(bruno, path).status_code == 404
    bruno.client.post(f"{path}delete/")
    save(ana, path, jokers=4)
    assert "jokers=4" in selected(ana, "/play/")
    ana.client.post(f"{path}delete/")
    assert selected(ana, "/play/") == "open"
    assert not SavedRules.objects.exists()
    table.refresh_from_db()
    assert rules_of(table) == FAMILY


def test_someone_invited_can_keep_the_rules(ana, bruno):
    invitation = page_at(bruno, ana.open_table(mode=FAMILY.code).get_absolute_url())
    path = invitation.find("a", string="Keep these rules")["href"]
    page = page_at(bruno, path)
    bruno.client.post(path, answers_on(page) | {"name": page.select_one("[name=name]")["value"]})
    assert rules_of(bruno.user.saved_rules.get()) == FAMILY


def test_a_guest_keeps_their_rules_on_signing_in(ana):
    guest = ClientPlayer(Client())
    save(guest)
    assert SavedRules.objects.get().user.is_guest
    guest.client.post("/accounts/login/", {"login": "Ana", "password": PASSWORD})
    assert rules_of(ana.user.saved_rules.get()) == FAMILY
    assert selected(ana, "/play/") == FAMILY.code
    assert not User.objects.filter(is_guest=True).exists()


def test_saved_rules_are_exported_and_go_with_the_account(ana):
    save(ana)
    exported = {"name": FAMILY.name, "mode": "open", "rules": FAMILY_SWITCHES}
    assert personal_data.export(ana.user)["saved_rules"] == [exported]
    personal_data.delete_account(ana.user, timezone.now())
    assert not SavedRules.objects.exists()
    assert not LastChoice.objects.exists()


def test_starting_from_other_rules_keeps_the_name_and_the_way_back_and_saves_nothing(ana):
    again = save(ana, "/rules/own/new/?mode=open&next=/play/", start_from="italiano")["location"]
    page = page_at(ana, again)
    assert page.select_one("#id_name")["value"] == FAMILY.name
    assert answers_on(page) == answers_on(page_at(ana, "/rules/own/new/?mode=italiano"))
    assert parse_qs(urlsplit(again).query)["next"] == ["/play/"]
    assert not SavedRules.objects.exists()
