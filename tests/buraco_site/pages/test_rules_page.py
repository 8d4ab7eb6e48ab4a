"""The rules page, for one rule set."""

from random import Random

import pytest
from django.http import QueryDict

from buraco import rules
from games.display.rule_sentences import sentences
from games.rules_query import mode_in, query_of, rules_url
from tests.buraco.rules.random_rules import random_rules
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

NAMED = [each.mode for each in rules.RULE_SETS.values()]
RULE_SETS = [*rules.MODES.values(), *NAMED, *(random_rules(Random(seed)) for seed in range(12))]


def test_every_rule_set_has_an_address_whose_page_shows_its_own_cards_and_bonuses(client):
    for mode in RULE_SETS:
        assert mode_in(QueryDict(query_of(mode)).dict()) == mode
        soup = Page(client.get(rules_url(mode)).text).soup
        assert len(soup.select(".differences li")) == len(rules.switches_of(mode))
        assert {ribbon["class"][1] for ribbon in soup.select(".ribbon")} == {run for run, _bonus in mode.run_bonuses}
        assert bool(soup.select(".example .joker")) == bool(mode.jokers)
        assert {row.th.text: row.td.text for row in soup.select("tr")}["2"] == str(mode.value(rules.Card("2s")))


@pytest.mark.parametrize("switch", rules.SWITCHES.values(), ids=rules.SWITCHES)
def test_each_value_of_a_switch_has_a_sentence_of_its_own(switch):
    modes = [rules.with_switches(rules.MODES["open"], {switch.name: value}) for value in switch.values]
    assert len({sentences(mode)[switch.name] for mode in modes}) == len(switch.values)


def test_a_named_set_is_told_without_the_rules_that_it_changes(client):
    text = Page(client.get("/rules/?mode=italiano").text).text("main")
    assert text.startswith("Burraco italiano")
    for told in ("They are not official.", "is turned up", "leaves two cards", "only one set of each rank"):
        assert told in text
    for untrue in ("starts empty", "becomes the stock", "Royal", "may have two sets", "closed pile", "vulnerable"):
        assert untrue not in text


def test_switches_are_read_as_people_write_them_and_other_parameters_are_ignored(client):
    text = Page(client.get("/rules/?mode=Aberto+&sets=k,a&up_card=TRUE&opening=75&fbclid=x").text).text("main")
    assert "Sets may be made only of: A, K." in text
    assert "at least half the target" in text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("mode=poker", "is not a mode"),
        ("jokers=4", "does not say which mode"),
        ("mode=open&jokers=3", "Its values are 0, 2, 4."),
        ("mode=open&sets=AX", "is not a value of “sets”"),
        ("mode=quick&jokers=2", "Quick takes no house rules."),
        ("mode=internazionale&opening=50", "cannot go with a pile"),
    ],
)
def test_a_bad_address_gets_the_cause_above_the_usual_page(client, query, cause):
    response = client.get(f"/rules/?{query}")
    page = Page(response.text)
    assert response.status_code == 400
    assert cause in page.text("main .error")
    assert page.text("#modes") == "The seven modes"


def test_the_usual_page_tells_the_named_sets_and_vulnerability(client):
    page = Page(client.get("/rules/").text)
    assert [page.text(f"#{key}") for key in rules.RULE_SETS] == [each.name for each in rules.RULE_SETS.values()]
    assert page.text("#vulnerable") == "Vulnerable"
    assert page.text(".ruling") == "◇ Ruling"
