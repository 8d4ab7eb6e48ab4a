"""Asking the moderators for help, signed out."""

import pytest
from django.test import Client

from moderation.models import Report
from tests.accounts.keys.steps import who
from tests.support.members import PASSWORD, Member, Moderator, start_game
from tests.support.post import give_address
from tests.support.reading import Page


def ask(name="nina", contact="+55 11 91234-5678", **more):
    return Page(Client().post("/help/", {"name": name, "contact": contact} | more, follow=True).text).text("main")


def page_of(report):
    return f"/admin/moderation/report/{report.id}/change/"


@pytest.mark.parametrize("path", ["/accounts/login/", "/accounts/password/reset/", "/in/"])
def test_the_sign_in_pages_lead_to_it(db, client, path):
    assert Page(client.get(path).text).text("a[href^='/help/']").startswith("Ask for help")


def test_a_moderator_answers_with_a_link_that_lets_the_player_in(nina, mira, client):
    assert "Your request is sent" in ask(comment="<b>New phone</b>")
    report = Report.objects.get()
    assert "Help signing in: nina" in mira.read("/admin/moderation/report/", "#result_list")
    desk = mira.read(page_of(report), ".desk")
    assert all(words in desk for words in ("+55 11 91234-5678", "<b>New phone</b>", "Issue a password-reset link"))
    assert "Suspend" not in desk
    assert mira.take("reset", nina, report) == ""
    form = client.get(Page(mira.response.text).text("#link"), follow=True).request["PATH_INFO"]
    client.post(form, dict.fromkeys(("password1", "password2"), PASSWORD))
    assert who(client) == "Niná"
    assert "It is closed." in mira.client.post(page_of(report), follow=True).text
    assert Report.objects.get().closed_at


def test_an_unknown_name_gets_the_same_answer_and_is_queued_once(nina, mira):
    assert ask("Nobody") == ask("Nobody") == ask("Niná")
    assert Report.objects.count() == 2
    assert "No account has that name" in mira.read(page_of(Report.objects.get(player=None)), ".desk")


@pytest.mark.parametrize("typed", ["celia", "CÉLIA Souza", "selia", "donacelia"])
def test_a_half_remembered_name_suggests_the_account(mira, typed):
    for name in ("Rui", "Dona Célia", "Bruno"):
        Member(name)
    ask(typed)
    page = Page(mira.client.get(page_of(Report.objects.get())).text)
    assert [button["value"] for button in page.soup.select("#whose[open] button[name=player]")] == ["Dona Célia"]


def test_a_host_who_plays_her_can_say_whose_account_it_is_and_answer(nina, mira):
    start_game(nina, mira)
    ask("Grandma")
    report = Report.objects.get()

    def name_player(name):
        return Page(mira.client.post(page_of(report), {"player": name}, follow=True).text).text(".errorlist")

    assert "No account has that name." in name_player("Nobody")
    assert "cannot act on yourself" in name_player("Mira")
    assert name_player("nina") == ""
    assert mira.take("reset", nina, report) == ""
    Member("Rui")
    assert "already been answered" in name_player("Rui")
    report.refresh_from_db()
    assert (report.player, report.closed_at) == (nina.user, None)


def test_moderators_are_told_once_while_requests_wait(nina, mira, time, post):
    address = give_address(mira)
    ask("Nina")
    time.run_for(minutes=5)
    [mail] = post.collect()
    assert (mail["Subject"], mail.recipients) == ("Buraco: Someone needs help signing in", [address])
    ask("Rui")
    time.run_for(minutes=5)
    assert post.collect() == []
    for path in ("/", "/settings/notifications/"):
        assert "Someone needs help" in mira.read(path, "#help-wanted")
        assert "Someone needs help" not in nina.read(path, "body")
    time.run_for(hours=1)
    ask("Bia")
    for report in Report.objects.all():
        mira.client.post(page_of(report))
    time.run_for(minutes=5)
    assert post.collect() == []
    assert "Someone needs help" not in mira.read("/", "body")


def test_it_says_when_there_is_no_moderator(nina):
    assert "no moderator yet" in ask()


def test_an_opponent_answers_only_where_no_other_moderator_can(nina, mira):
    start_game(nina, mira)
    ask()
    report = Report.objects.get()
    assert "You are playing Niná" in mira.take("reset", nina)
    assert "You are playing Niná" in mira.take("warn", nina, report)
    assert mira.take("reset", nina, report) == ""
    Moderator("Otto")
    assert "You are playing Niná" in mira.take("reset", nina, report)


def test_deleting_the_account_empties_its_requests(nina):
    ask(comment="It is me")
    nina.client.post("/settings/delete/", {"name": "Niná"})
    report = Report.objects.get()
    assert (report.evidence, report.comment) == ({"subject": "", "contact": ""}, "")
    assert report.closed_at


def test_requests_are_limited(time, rate_limits, monkeypatch):
    monkeypatch.setattr("moderation.services.reports._MOST_WAITING_FOR_HELP", 2)
    answers = [ask(f"Name {number}") for number in range(21)]
    assert "Too many requests are waiting" in answers[2]
    assert "from your network" in answers[20]
    assert Report.objects.count() == 2
