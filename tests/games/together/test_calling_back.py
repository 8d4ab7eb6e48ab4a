"""The question after a first turn, nudges, and the news that everyone is here."""

from urllib.parse import unquote
from uuid import uuid4

from allauth.account.models import EmailAddress
from django.utils import timezone

from accounts.friends.services import presence
from common import sockets
from tests.accounts.inbox.steps import choose, take_turn
from tests.games.together.steps import game_of, mail_to, offer
from tests.support.reading import Page

QUESTION = "Shall we tell you when it is your turn?"
NUDGED = "Bruno is waiting for you to play"
UNREACHABLE = "The site cannot send Ana a nudge, but you can send this message."


def reply(member, said):
    address = member.table().soup.select_one(".table-offer form")["action"]
    return member.client.post(address, {"answer": said}, follow=True)


def nudge(member, turn=None):
    response = member.client.post(f"{member.url}nudge/", {"turn": turn or member.game.turn_number}, follow=True)
    return Page(response.text).text("main > [role=status], .banner.info")


def obstacle(member):
    return member.read(f"{member.url}nudge/", "main > [role=status]")


def test_the_question_comes_once_after_a_first_discard_in_a_day_game(ana, bruno, post):
    game_of(ana, bruno, clock="live")
    take_turn(ana)
    assert offer(ana) == ""
    game_of(ana, bruno)
    assert offer(ana) == ""
    take_turn(ana)
    assert (offer(ana), offer(bruno)) == (QUESTION, "")
    page = Page(reply(ana, "yes").text)
    assert page.text(".note") == f"We will write to you at {ana.address}."
    assert page.soup.select_one(".start a")["href"] == ana.url
    game_of(ana, bruno)
    take_turn(ana)
    assert offer(ana) == ""


def test_a_yes_with_push_leads_straight_back_and_with_no_address_asks_for_one(ana, bruno, post, push_service):
    EmailAddress.objects.all().delete()
    game_of(ana, bruno)
    take_turn(ana)
    take_turn(bruno)
    address = ana.table().soup.select_one(".table-offer form")["action"]
    push_service.subscribe(ana)
    assert ana.client.post(address, {"answer": "yes"})["location"] == ana.url

    page = Page(reply(bruno, "yes").text)
    assert page.text("h1 + p") == "We have no way to tell you yet."
    form = page.soup.select_one("main form")
    bruno.client.post(form["action"], {"email": "bruno@example.org", form.button["name"]: ""})
    assert [mail.recipients for mail in post.collect()] == [["bruno@example.org"]]


def test_a_no_stops_the_mail_about_turns_but_not_the_warning(ana, bruno, post, time):
    game_of(ana, bruno, clock="1d")
    take_turn(ana)
    reply(ana, "no")
    take_turn(bruno)
    time.run_for(hours=1)
    assert (offer(ana), mail_to(post, ana)) == ("", [])
    time.run_for(hours=22)
    assert mail_to(post, ana) == ["Time is running out against Bruno"]


def test_a_site_with_neither_mail_nor_https_does_not_ask(ana, bruno):
    game_of(ana, bruno)
    take_turn(ana)
    assert offer(ana) == ""
    assert Page(ana.client.get(ana.url, secure=True).text).text(".table-offer h2") == QUESTION


def test_a_slow_player_is_nudged_once_a_turn_whoever_asks(club, post, time):
    ana, bruno, carla, _dino = club
    game_of(*club)
    time.run_for(minutes=10)
    post.collect()
    assert obstacle(bruno) == "This turn has only just begun. You can nudge Ana in 20 minutes."
    assert (nudge(bruno), bruno.table().text("#nudge")) == ("Nobody can be nudged just now.", "")
    time.run_for(minutes=20)
    assert (obstacle(bruno), bruno.table().text("#nudge"), ana.table().text("#nudge")) == ("", "Nudge", "")
    assert nudge(bruno) == "You have nudged Ana. A turn gets one nudge."
    assert mail_to(post, ana) == [NUDGED]
    assert nudge(carla) == "Bruno has nudged Ana. A turn gets one nudge."
    assert mail_to(post, ana) == []

    turn = ana.game.turn_number
    take_turn(ana)
    time.run_for(minutes=30)
    assert nudge(carla, turn) == "That turn has been played since, so nobody was nudged."
    assert nudge(carla) == "You have nudged Bruno. A turn gets one nudge."
    take_turn(bruno)
    assert mail_to(post, bruno) == []


def test_the_chat_message_has_the_link_even_where_the_site_cannot_nudge(ana, bruno, post, time):
    game_of(ana, bruno)
    time.run_for(hours=1)
    post.collect()
    choose(ana, off=["nudge/mail"])
    page = Page(bruno.client.get(f"{bruno.url}nudge/").text)
    message = f"Ana, it is your turn in our game of Buraco: http://testserver{ana.url}"
    assert (obstacle(bruno), page.text("#share-text")) == (UNREACHABLE, message)
    assert unquote(page.soup.select_one("[href^='https://wa.me']")["href"]).endswith(message)
    choose(ana)
    ana.to(bruno, "block")
    assert obstacle(bruno) == UNREACHABLE
    nudge(bruno)
    assert mail_to(post, ana) == []


def test_a_nudge_waits_out_the_night_of_a_clock_that_stops_for_it(ana, bruno, post, time):
    game_of(ana, bruno, clock="12h")
    time.run_for(hours=11)
    post.collect()
    nudge(bruno)
    time.run_for(hours=8, minutes=59)
    assert NUDGED not in mail_to(post, ana)
    time.run_for(minutes=1)
    assert mail_to(post, ana) == [NUDGED]


def test_nobody_on_vacation_is_nudged(ana, bruno, post, time):
    game = game_of(ana, bruno)
    ana.post("/settings/vacation/", days=3)
    time.run_for(hours=1)
    assert obstacle(bruno) == "Ana is on vacation, and gets no notifications until it ends."
    nudge(bruno)
    assert not game.nudges.exists()


def test_all_are_told_when_the_last_arrives_unless_one_appears_offline(club, monkeypatch):
    ana, bruno, carla, dino = club
    game_of(*club)
    sent = []
    monkeypatch.setattr(sockets, "send", sent.extend)
    process = uuid4()
    presence.report(process, {member.user.id for member in club[:3]}, timezone.now())
    assert (offer(ana), ana.read("/", "#company")) == ("", "")
    sent.clear()
    presence.report(process, {member.user.id for member in club}, timezone.now())
    told = {group for group, message in sent if message == {"topic": "offers"}}
    assert told == {sockets.group_of(member.user.id) for member in club}
    assert offer(ana) == offer(dino) == "Everyone is here"
    assert ana.read("/", "#company") == "Everyone is here in your game with Bruno, Carla and Dino. Play on"
    starting_another = ("/lobby/new/", "/matches/new/", ana.open_table().get_absolute_url())
    assert [ana.read(path, "#company") for path in starting_another] == [""] * 3
    game_of(bruno, None)
    assert offer(bruno) == "Everyone is here in your game with Ana, Carla and Dino"
    presence.set_hidden(carla.user, is_hidden=True)
    assert (offer(ana), ana.read("/", "#company")) == ("", "")
