"""What a moderator does to a player, and its undoing."""

from urllib.parse import urlsplit

import pytest
from django.db import IntegrityError
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import ChatLine
from moderation.models import Action, Report
from moderation.services import players
from tests.games.chat.reading import lines_on
from tests.support.members import PASSWORD, Member, Moderator, start_game, win
from tests.support.post import give_address
from tests.support.reading import Page

ANSWERS = {"days": 7, "name": "Renamed", "direction": 1, "coins": 5, "hours": 1}


def undo(moderator, kind):
    return moderator.take("reverse", Action.objects.filter(kind=kind).latest("id"))


def chat(member, text):
    return Page(member.client.post(f"{member.url}chat/", {"text": text}).text).text(".refusal")


def signs_in(name, password=PASSWORD):
    return Client().post("/accounts/login/", {"login": name, "password": password}).status_code == 302


def test_a_warning_must_be_acknowledged(ana, bruno, mira):
    start_game(ana, bruno)
    mira.take("warn", ana)
    assert ana.client.get("/lobby/")["location"] == "/moderators/"
    assert ana.client.get("/games/turns/", headers={"HX-Request": "true"})["HX-Redirect"] == "/moderators/"
    assert "read the moderators’ message" in chat(ana, "Hello")
    page = Page(ana.client.get("/moderators/").text)
    assert "Warning" in page.text()
    asked = [each["hx-get"] for each in page.soup.select("[hx-get]")]
    assert asked == [f"/moderators/?shown=0-{Action.objects.get().id}"]
    assert "hx-get" not in ana.client.get("/accounts/logout/").text
    mira.take("warn", ana, reason="And another thing")
    ana.post("/moderators/", acknowledge=page.soup.select_one("[name=acknowledge]")["value"])
    assert ana.client.get("/lobby/").status_code == 303
    undo(mira, "warn")
    assert ana.client.get("/lobby/").status_code == 200


def test_a_mute_stops_words_until_it_ends(ana, bruno, mira, time):
    start_game(ana, bruno, clock="7d")
    mira.take("mute", ana, days=30)
    assert "already in force" in mira.take("mute", ana, days=1)
    assert "muted you" in chat(ana, "Hello")
    assert "muted you" in ana.give(bruno, "trinket-cake", note="Hello")
    assert "on its way" in ana.give(bruno, "trinket-cake")
    undo(mira, "mute")
    mira.take("mute", ana, days=1)
    assert "muted you" in chat(ana, "Hello")
    time.run_for(days=1)
    assert chat(ana, "Hello") == ""


def test_a_hidden_line_comes_back_if_that_is_reversed(ana, bruno, mira):
    start_game(ana, bruno)
    chat(bruno, "Rude")
    ana.post(f"/report/chat/{ChatLine.objects.get().id}/")
    mira.take("hide", Report.objects.get())
    assert lines_on(ana.table()) == ["Bruno Hidden by a moderator."]
    assert not ana.table().soup.select("#chat-lines a")
    assert "The message was: “Rude” House rules" in bruno.read("/moderators/")
    undo(mira, "hide")
    assert (lines_on(ana.table()), ana.read(ana.url, "#chat-lines a")) == (["Bruno Rude"], "Report")
    assert undo(mira, "hide") == "This has already been reversed."


def test_a_renamed_player_can_still_sign_in(ana, mira):
    assert "looks too much like" in mira.take("rename", ana, name="Brun0")
    assert not Action.objects.exists()
    mira.take("rename", ana, name="Plyer One")
    mira.take("rename", ana, name="  Player  One ")
    assert "Plyer One is now Player One." in ana.read("/moderators/")
    assert (signs_in("ana"), signs_in("player one"), signs_in("ana", "wrong")) == (True, True, False)
    undo(mira, "rename")
    assert User.objects.get(id=ana.user.id).username == "Plyer One"


def test_coins_are_adjusted_once_and_never_below_nothing(ana, mira):
    said = [mira.take("coins", ana, direction=1, coins="6.000", key="same") for _click in range(2)]
    assert (ana.coins, "already been sent" in said[1]) == ((106_000, 0), True)
    assert "only 106,000" in mira.take("coins", ana, direction=-1, coins=200_000)
    assert "Adjusted by a moderator" in ana.read("/coins/")
    undo(mira, "coins")
    assert ana.coins == (100_000, 0)


def test_a_reset_link_works_once_and_is_kept_nowhere(ana, bruno, mira, settings):
    def link_for(member):
        assert mira.take("reset", member) == ""
        return urlsplit(Page(mira.response.text).text("#link")).path

    def sets_a_password(link):
        visitor = Client()
        form = visitor.get(link, follow=True).request["PATH_INFO"]
        return visitor.post(form, dict.fromkeys(("password1", "password2"), "another long evening")).status_code == 302

    spoiled = link_for(ana)
    undo(mira, "reset")
    assert not sets_a_password(spoiled)
    link = link_for(ana)
    assert link.split("-")[-1][:-1] not in str(list(Action.objects.values()))
    assert "Password-reset link issued" in ana.read("/moderators/")
    assert (sets_a_password(link), sets_a_password(link), signs_in("Ana", "another long evening")) == (
        True,
        False,
        True,
    )
    settings.MAIL_ENABLED = True
    give_address(bruno)
    assert "can reset their own" in mira.take("reset", bruno)


def test_a_suspension_ends_what_is_running_and_leaves_history_whole(ana, bruno, carla, dino, mira, time):
    past = start_game(ana, bruno)
    win(past, bruno, seat=1)
    ana.start()
    practice = ana.url
    two, four = start_game(ana, bruno), start_game(ana, bruno, carla, dino)
    dino.challenge(ana)
    ana.open_table()
    mira.take("suspend", ana, days=3)

    for game in (two, four):
        game.refresh_from_db()
    assert (two.winner, four.is_over, four.seats.get(number=0).is_computer) == (1, False, True)
    assert (ana.coins, dino.coins) == ((82_000, 0), (97_000, 6000))
    assert "A moderator took Ana out of the game" in bruno.read(two.get_absolute_url())
    assert "You won" in bruno.read(past.get_absolute_url())
    assert "Ana is not available" in bruno.give(ana, "trinket-cake")

    assert signs_in("Ana")
    assert "Your account is suspended Suspended" in ana.read("/moderators/")
    assert "hx-get" not in ana.client.get("/settings/delete/").text
    assert "100% 1 of 1" in bruno.read("/players/Ana/", ".tiles")
    assert (ana.client.get(practice).status_code, ana.client.post("/play/").status_code) == (303, 403)
    time.run_for(days=3)
    assert ana.client.get(practice).status_code == 200


def test_a_suspension_that_a_crash_cut_short_is_finished(ana, bruno, mira, monkeypatch):
    game = start_game(ana, bruno)
    with monkeypatch.context() as crash:
        crash.setattr(players, "_remove_from_play", lambda *_arguments: None)
        mira.take("suspend", ana, days=1)
    players.remove_suspended_from_play(timezone.now())
    game.refresh_from_db()
    assert game.winner == 1


@pytest.mark.parametrize("is_superuser", [False, True])
def test_nobody_acts_on_themselves_an_opponent_or_staff(ana, is_superuser):
    moderator = Moderator(is_superuser=is_superuser)
    colleague = Moderator("Otto")
    start_game(moderator, ana)
    for target, refusal in ((moderator, "on yourself"), (ana, "You are playing Ana"), (colleague, "member of staff")):
        for measure in ("warn", "mute", "suspend", "rename", "coins", "reset"):
            assert refusal in moderator.take(measure, target, **ANSWERS)
    colleague.take("mute", ana, days=1)
    assert "You are playing Ana" in undo(moderator, "mute")
    assert Action.objects.count() == 1


def test_only_the_host_appoints(ana, mira):
    assert "Only the host" in mira.take("appoint", ana)
    host = Member("Host", is_staff=True, is_superuser=True)
    Moderator.take(host, "appoint", ana)
    assert "Open reports" in ana.read("/admin/")
    assert [ana.client.get(f"/admin/{path}/").status_code for path in ("shop/item", "lobby/table")] == [403, 403]
    Moderator.take(host, "dismiss", ana)
    assert ana.client.get("/admin/").status_code == 302


def test_the_log_cannot_be_changed(ana, mira):
    mira.take("warn", ana)
    action = Action.objects.get()
    for change in (action.save, action.delete, Action.objects.all().delete, lambda: Action.objects.update(reason="")):
        with pytest.raises(IntegrityError):
            change()
    host = Member("Host", is_staff=True, is_superuser=True)
    for step in ("change", "delete"):
        assert host.client.post(f"/admin/moderation/action/{action.id}/{step}/", {"post": "yes"}).status_code == 403
