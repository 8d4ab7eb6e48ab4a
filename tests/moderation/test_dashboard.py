"""The admin's front page, its leads, and the site's controls."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.inbox.models import Letter
from accounts.models import User
from games.models import Game
from moderation.models import Action, SignupCode
from tests.support.members import PASSWORD, Member, start_game, win
from tests.support.reading import Page


@pytest.fixture
def control(time, django_capture_on_commit_callbacks):
    host = Member("Host", is_staff=True, is_superuser=True)

    def change(**values):
        with django_capture_on_commit_callbacks(execute=True):
            address = host.client.get("/admin/moderation/controls/")["location"]
            unchanged = {"name": "Buraco", "language": "en", "signup": "open"}
            assert host.client.post(address, unchanged | values).status_code == 302

    return change


def sign_up(name, **more):
    answers = {"username": name, "password1": PASSWORD, "password2": PASSWORD} | more
    return Page(Client().post("/accounts/signup/", answers).text).text("main")


def test_the_dashboard_shows_what_is_stuck(ana, bruno, mira, time):
    assert mira.read("/admin/", ".figures") == (
        "0 Open reports 5 Players this week 0 here 0 Overdue games 0 Failed mail ✓ Last sweep now"
    )
    game = start_game(ana, bruno, clock="live")
    Letter.objects.create(to="a@example.org", created_at=timezone.now(), send_after=timezone.now(), failure="421")
    time.be_down_for(minutes=5)
    figures = mira.read("/admin/", ".figures")
    assert all(words in figures for words in ("1 Overdue games", "1 Failed mail", "✗ Last sweep 5 minutes ago"))
    assert str(game) in mira.read("/admin/games/game/?progress=overdue", "#result_list")


def test_leads_name_the_patterns_and_ban_nobody(ana, bruno, carla, dino, mira):
    for number in range(5):
        start_game(ana, bruno)
        ana.resign()
        win(start_game(carla, dino), (carla, dino)[number % 2], seat=number % 2)
    lists = [
        " ".join(each.text.split()) for each in Page(mira.client.get("/admin/leads/").text).soup.select(".entries")
    ]
    assert lists == ["Ana → Bruno 30,000 coins in 5 games", "Ana → Bruno 5 games", "Ana 5 of 5"]
    assert not Action.objects.exists()
    Game.objects.update(finished_at=timezone.now() - timedelta(days=31))
    assert mira.read("/admin/leads/").count("Nothing to show") == 3


def test_an_announcement_is_text_on_every_page_and_is_logged(control, client):
    control(announcement="Party <b>tonight</b>")
    assert Page(client.get("/rules/").text).text(".announcement") == "Party <b>tonight</b>"
    assert Action.objects.get().details["announcement"] == "Party <b>tonight</b>"
    control()
    assert "Party" not in client.get("/").text


def test_sign_up_can_be_closed(control):
    control(signup="closed")
    assert "not taking new players" in sign_up("Elsa")
    assert not User.objects.filter(username="Elsa").exists()


def test_an_invitation_lets_in_as_many_as_it_says(control, mira, client):
    control(signup="invitation")
    page = mira.client.post("/admin/moderation/signupcode/add/", {"label": "The Silvas", "uses_left": 2}, follow=True)
    link, code = Page(page.text).text("#link"), SignupCode.objects.get().code
    assert Page(client.get(link).text).value("invitation") == code
    assert "required" in sign_up("Elsa")
    assert "taken" in sign_up("Mira", invitation=code)
    assert [sign_up("Elsa", invitation=f" {code[:5].lower()}-{code[5:]} "), sign_up("Fabio", invitation=link)] == [
        "",
        "",
    ]
    assert "has been used" in sign_up("Gina", invitation=code)


def test_the_admin_finds_a_name_without_its_accents(mira):
    Member("Maria da Conceição")
    assert mira.read("/admin/accounts/user/?q=CONCEICAO", "#result_list tbody th") == "Maria da Conceição"
