"""What moderation tells people is so, whichever page a measure was taken from and however much later."""

from datetime import timedelta

import pytest
from django.contrib import admin
from django.utils.functional import Promise

from moderation.models import Action, Report
from tests.moderation.test_reports import page_of, report, say
from tests.support.arranging import arrange
from tests.support.members import Member, Moderator, start_game, win
from tests.support.reading import Page

ACTED = "has acted on it"
NO_ACTION = "has taken no action"
ON_PLAYER = "A measure has been taken against a player in it"


def latest_message(member):
    return member.read("/moderators/", ".notices li:first-child")


@pytest.fixture
def two_reports(ana, bruno, carla):
    start_game(ana, bruno, carla, None)
    line = say(bruno, "Rude")
    return report(ana, "chat", line.id), report(carla, "chat", line.id)


def test_all_who_reported_a_line_hear_that_it_was_hidden(two_reports, carla, mira):
    first, second = two_reports
    mira.take("hide", first)
    shown = mira.read(page_of(second))
    assert "already hidden" in shown
    assert "Hide the message" not in shown
    assert mira.take("hide", second) == "This message is already hidden."
    mira.client.post(page_of(second))
    assert ACTED in latest_message(carla)
    assert NO_ACTION not in mira.read("/admin/moderation/action/")


def test_those_who_were_told_of_no_action_hear_of_a_later_one_once(two_reports, bruno, carla, mira):
    first, second = two_reports
    mira.client.post(page_of(second))
    assert NO_ACTION in latest_message(carla)
    mira.take("hide", first)
    mira.take("warn", bruno, first)
    assert ACTED in latest_message(carla)
    assert carla.user.moderator_messages.count() == 2


def test_a_measure_from_the_players_own_page_counts_unless_it_was_reversed(two_reports, ana, bruno, carla, mira):
    first, second = two_reports
    mira.take("mute", bruno, days=1)
    mira.client.post(page_of(first))
    mira.take("reverse", Action.objects.get(kind="mute"))
    mira.client.post(page_of(second))
    assert ON_PLAYER in latest_message(ana)
    assert NO_ACTION in latest_message(carla)


@pytest.mark.parametrize(("minutes_after_the_line", "outcome"), [(-1, NO_ACTION), (1, ON_PLAYER)])
def test_a_measure_counts_from_when_the_line_was_said(ana, bruno, mira, time, minutes_after_the_line, outcome):
    start_game(ana, bruno, clock="7d")
    if minutes_after_the_line < 0:
        mira.take("rename", bruno, name="Beto")
        time.run_for(minutes=1)
    line = say(bruno, "Rude")
    if minutes_after_the_line > 0:
        time.run_for(minutes=1)
        mira.take("mute", bruno, days=1)
    time.run_for(minutes=1)
    mira.client.post(page_of(report(ana, "chat", line.id)))
    assert outcome in latest_message(ana)


def test_a_game_annulled_from_its_own_page_answers_its_report(ana, bruno, mira):
    game = start_game(ana, bruno)
    found = report(ana, "game", game.id)
    mira.take("annul", game)
    mira.client.post(page_of(found))
    assert ACTED in latest_message(ana)


def test_an_appeal_that_outlasts_its_suspension_is_not_turned_down(ana, mira, time):
    mira.take("suspend", ana, days=1)
    ana.post("/moderators/appeal/", comment="It was my grandson")
    time.run_for(days=1, minutes=1)
    address = page_of(Report.objects.get())
    shown = mira.read(address)
    assert ("has since ended" in shown, "Lift the" in shown, "Turn the appeal down" in shown) == (True, False, False)
    mira.client.post(address)
    assert latest_message(ana).startswith("Appeal answered")
    assert "The suspension had already ended." in latest_message(ana)


def test_a_suspension_stands_only_while_it_does(ana, mira, time):
    mira.take("suspend", ana, days=1)
    ana.post("/moderators/appeal/", comment="It was my grandson")
    mira.client.post(page_of(Report.objects.get()))
    assert "The suspension stands." in latest_message(ana)
    time.run_for(days=1, minutes=1)
    assert "The suspension has since ended." in latest_message(ana)


@pytest.mark.parametrize(("measure", "ending"), [("suspend", "lifted"), ("suspend", "expired"), ("warn", "lifted")])
def test_an_open_page_notices_that_its_restriction_has_ended(ana, mira, time, measure, ending):
    mira.take(measure, ana, days=1)
    asks = Page(ana.client.get("/moderators/").text).soup.select_one("main [hx-get]")["hx-get"]
    assert ana.client.get(asks, headers={"HX-Request": "true"}).status_code == 204
    if ending == "lifted":
        mira.take("reverse", Action.objects.get())
    else:
        time.run_for(days=1, minutes=1)
    assert ana.client.get(asks, headers={"HX-Request": "true"})["HX-Redirect"] == "/moderators/"
    page = Page(ana.client.get("/moderators/").text)
    assert page.text("main .go") == "Your games"
    assert not page.soup.select("main [hx-get]")
    assert "A message from the moderators" not in ana.read("/", "body")


def test_hours_go_only_to_the_player_whom_the_form_named(ana, bruno, mira):
    game = start_game(ana, bruno, clock="1d")
    arrange(game.id, hands=["5s 9d", "Kh"])
    form = Page(mira.client.get(f"/admin/moderation/action/take/extend/{game.id}/").text)
    assert "Extend the clock: Ana" in form.text("#content")
    ana.press("draw")
    ana.press("discard", "5s")
    deadline = ana.game.deadline
    refusal = mira.take("extend", game, hours=5, turn=form.soup.select_one("[name=turn]")["value"])
    assert refusal == "That turn has been played, so no time was added. It is now the turn of Bruno."
    assert (ana.game.deadline, Action.objects.count()) == (deadline, 0)

    form = Page(mira.response.text)
    assert "Extend the clock: Bruno" in form.text("#content")
    assert mira.take("extend", game, hours=5, turn=form.soup.select_one("[name=turn]")["value"]) == ""
    assert ana.game.deadline == deadline + timedelta(hours=5)
    assert "Bruno was given 5 more hours." in latest_message(ana)


def test_a_moderator_hides_the_hosts_line_and_only_a_colleague_brings_it_back(ana, mira):
    host = Member("Host", is_staff=True, is_superuser=True)
    start_game(ana, host)
    line = say(host, "Rude")
    found = report(ana, "chat", line.id)
    assert "Hide the message" in mira.read(page_of(found))
    assert "you can hide the message but take no other measure" in mira.read(page_of(found))
    assert mira.take("hide", found) == ""
    line.refresh_from_db()
    assert line.is_hidden
    hiding = Action.objects.get()
    assert f"take/reverse/{hiding.id}/" not in host.client.get(f"/admin/accounts/user/{host.user.id}/change/").text
    assert f"take/reverse/{hiding.id}/" in mira.client.get(page_of(found)).text
    assert mira.take("reverse", hiding) == ""
    assert "member of staff" in mira.take("warn", host)


def test_the_admin_names_seats_and_sides(ana, bruno, mira):
    game = start_game(ana, bruno)
    address = f"/admin/games/game/{game.id}/change/"
    arrange(game.id, hands=["5s 9d", "Kh"], turn=1)
    assert mira.read(address, ".field-mover") == "Seat to move: Bruno"
    win(game, ana)
    game.refresh_from_db()
    assert mira.read(address, ".field-winners") == "Winning side: Ana"
    assert mira.read(address, ".field-totals") == "Scores: Ana {:,} · Bruno {:,}".format(*game.scores)
    assert mira.read(address, "td.field-first_to_play") in ("Ana", "Bruno")
    assert [str(seat) for seat in game.seats.all()] == ["Seat 1", "Seat 2"]
    assert mira.read(address, ".field-bet_in_coins") == "Bet: 6,000"


@pytest.mark.parametrize("measure", ["warn", "suspend"])
def test_an_open_page_notices_that_one_restriction_has_given_way_to_another(ana, mira, measure):
    mira.take(measure, ana, days=1)
    asks = Page(ana.client.get("/moderators/").text).soup.select_one("main [hx-get]")["hx-get"]
    mira.take("reverse", Action.objects.get())
    mira.take(measure, ana, days=7)
    assert ana.client.get(asks, headers={"HX-Request": "true"})["HX-Redirect"] == "/moderators/"


def test_a_reply_to_a_report_that_a_colleague_has_closed_is_not_said_to_be_sent(two_reports, ana, mira):
    first, _second = two_reports
    assert "the sender has been told" in mira.client.post(page_of(first), {"reason": "Noted"}, follow=True).text
    page = Page(Moderator("Nilo").client.post(page_of(first), {"reason": "Too late"}, follow=True).text)
    assert page.text(".messagelist") == "It had already been dealt with, so nothing more was sent."
    assert "Too late" not in ana.read("/moderators/")


def test_a_term_that_has_run_out_says_so(ana, mira, time):
    mira.take("mute", ana, days=1)
    assert "Until " in latest_message(ana)
    time.run_for(days=1, minutes=1)
    assert "Ended on " in latest_message(ana)


def test_the_log_says_which_report_was_closed_and_what_was_reversed(two_reports, bruno, mira):
    mira.take("warn", bruno, two_reports[0], close="on")
    mira.take("reverse", Action.objects.get(kind="warn"))
    log = mira.read("/admin/moderation/action/", "#result_list")
    assert "Report dealt with (A chat message: Bruno)." in log
    assert "Warning (since reversed)." in log


def test_no_label_in_the_admin_is_made_from_a_name_in_the_code():
    labels = []
    for model, page in admin.site._registry.items():
        labels += [model._meta.verbose_name, model._meta.verbose_name_plural]
        labels += [inline.verbose_name_plural or inline.model._meta.verbose_name_plural for inline in page.inlines]
        shown = (*page.list_display, *page.list_filter, *(page.fields or ()))
        labels += [field.verbose_name for field in model._meta.fields if field.name in shown]
    assert [label for label in labels if not isinstance(label, Promise)] == []
