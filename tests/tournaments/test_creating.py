"""Naming directors, and creating, changing and calling off a tournament."""

from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.urls import reverse

from tests.support.members import Member
from tests.support.reading import Page
from tests.support.tournaments import enter, start, tournament_of
from tournaments.models import Director, Tournament

NEW = "/tournaments/new/"


@pytest.fixture
def director(ana):
    Director.objects.create(user=ana.user)
    return ana


def as_shown(member, path):
    """What a browser would send from the page's form, untouched."""
    form = Page(member.client.get(path).text).soup.select_one("form.short")
    boxes = form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]")
    lists = {each["name"]: each.select_one("[selected]")["value"] for each in form.select("select")}
    return {box["name"]: box.get("value", "on" if box["type"] == "checkbox" else "") for box in boxes} | lists


def create(member, path=NEW, **changes):
    assert member.post(path, **as_shown(member, path) | changes) == ""
    return Tournament.objects.get()


def test_the_host_names_a_director_who_is_no_moderator(ana):
    host = Member("Hugo", is_staff=True, is_superuser=True)
    assert ana.client.get(NEW).status_code == 403
    assert ana.client.post("/tournaments/directors/", {"name": "Ana"}).status_code == 403
    assert "No member is called “Anna”" in host.client.post("/tournaments/directors/", {"name": "Anna"}).text
    assert host.post("/tournaments/directors/", name=" ana ").startswith("Ana can now create")
    assert "New tournament" in ana.read("/tournaments/")
    assert ana.client.get("/admin/").status_code == 302
    host.post("/tournaments/directors/", dismiss=ana.user.id)
    assert ana.client.get(NEW).status_code == 403


def test_a_site_with_no_tournaments_mentions_them_only_to_directors(director, bruno):
    assert "ournament" not in bruno.read("/club/") + bruno.read("/") + director.read("/")
    assert "My entry in a tournament" not in bruno.read("/settings/notifications/")
    assert "Tournaments" in director.read("/club/")
    create(director, name="Friday")
    assert "Friday Online evening Open for entries" in bruno.read("/club/")
    assert "Friday" in director.read("/")
    assert "My entry in a tournament" in bruno.read("/settings/notifications/")
    assert "Friday" not in bruno.read("/") + Client().get("/club/").text + Client().get("/tournaments/").text


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("", ("Club evening", ["mitchell"] * 3 + ["danish"], "live", False, True, timedelta(minutes=45))),
        ("clubhouse/", ("In the clubhouse", ["mitchell"] * 3 + ["danish"], "", False, False, timedelta(minutes=45))),
        ("league/", ("League over days", ["round-robin"], "", True, True, timedelta(days=7))),
    ],
)
def test_a_ready_made_form_needs_one_press_and_saving_it_again_changes_nothing(director, path, expected):
    made = create(director, NEW + path)
    before = Tournament.objects.values().get()
    assert (
        made.name,
        made.systems,
        made.clock,
        made.has_same_cards,
        made.goes_on_by_itself,
        made.round_time,
    ) == expected
    assert (made.entry_size, made.deals, made.rest_vp, made.rest_mp) == (2, 3, 14, 355)
    edit = f"{made.get_absolute_url()}edit/"
    assert director.post(edit, **as_shown(director, edit)) == "The tournament has been changed."
    assert Tournament.objects.values().get() == before | {"version": 1}


def test_a_double_click_makes_one(director):
    sent = as_shown(director, NEW)
    assert director.client.post(NEW, sent)["location"] == director.client.post(NEW, sent)["location"]
    assert Tournament.objects.count() == 1


def test_the_start_is_in_the_directors_time_zone_and_a_stranger_is_told_which(director):
    director.user.time_zone = "Europe/Rome"
    director.user.save()
    made = create(director, starts_at="2027-03-05T20:30", rest_mp="1.000", deals=4, mode="burraco")
    assert (made.starts_at, made.rest_vp, made.rest_mp) == (datetime(2027, 3, 5, 19, 30, tzinfo=UTC), 12, 1000)
    preview = Page(Client().get(made.get_absolute_url()).text).soup.select_one("[property='og:description']")
    assert preview["content"] == "Friday 5 March, 20:30 CET · Online evening · Burraco · Pairs · 4 rounds of 4 deals"


def test_what_cannot_be_is_refused_with_the_cause(director):
    cases = [
        ("", {"mode": "quick", "entry_size": 1}, "cannot be played here"),
        ("", {"mitchell": 0, "danish": 0}, "at least one round"),
        ("", {"starts_at": "2027-02-01T20:00"}, "in the past"),
        ("", {"starts_at": "9999-12-31T23:59"}, "more than two years"),
        ("", {"rest_mp": 302}, "multiple of 5"),
        ("", {"rest_vp": 21}, "A rest is worth from 0 to 20 victory points."),
        ("", {"minutes": 500}, "A round has from 5 to 180 minutes."),
        ("", {"minutes": 10, "clock": "5m"}, "before everyone has had a turn"),
        ("league/", {"days": 7, "clock": "3d"}, "before everyone has had a turn"),
        ("league/", {"days": 0}, "A round has from 1 to 90 days."),
    ]
    for path, sent, cause in cases:
        response = director.client.post(NEW + path, sent | {"name": "Kept"})
        page = Page(response.text)
        assert (response.status_code, page.value("name")) == (422, "Kept")
        assert cause in page.text(".banner.error")
    assert not Tournament.objects.exists()


def test_the_form_is_as_it_was_left_after_a_visit_to_our_own_rules(director):
    typed = {"name": "Friday", "deals": "2", "starts_at": "2027-03-05T20:30", "has_same_cards": "on"}
    editor = director.client.post(reverse("rule_sets:from-form"), as_shown(director, NEW) | typed | {"form_page": NEW})
    back = director.client.post(editor["location"], {"name": "Our club’s", "jokers": 0})
    made = create(director, back["location"])
    assert (made.name, made.deals, made.starts_at.day, made.has_same_cards) == ("Friday", 2, 5, True)
    assert made.rules_name == "Our club’s"
    assert "no jokers" in director.read(made.get_absolute_url(), ".regulations")


def test_what_was_usual_follows_a_change_of_deals(director):
    edit = f"{create(director).get_absolute_url()}edit/"
    director.post(edit, **as_shown(director, edit) | {"deals": 4})
    changed = Tournament.objects.get()
    assert (changed.rest_vp, changed.rest_mp, changed.round_time) == (12, 305, timedelta(minutes=55))


def test_pairs_are_not_broken_up_by_a_change(director, bruno, carla):
    made = create(director)
    enter(made, bruno, carla)
    assert "Pairs have already entered" in director.post(f"{made.get_absolute_url()}edit/", entry_size=1)
    assert Tournament.objects.get().entry_size == 2


def test_a_tournament_is_changed_or_called_off_only_before_the_start(director):
    tournament = tournament_of(director, count=3)
    start(tournament)
    for step in ("edit", "call-off"):
        refusal = director.post(f"{tournament.get_absolute_url()}{step}/", reason="Snow", deals=2)
        assert refusal == "This tournament has already started."
    assert Tournament.objects.values_list("deals", "stage").get() == (1, "running")
