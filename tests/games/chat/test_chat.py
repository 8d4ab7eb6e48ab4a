import pytest

from accounts.models import User
from games.chat.selectors import unread_in
from games.chat.services import set_hidden
from games.models import ChatLine
from tests.games.chat.reading import lines_on
from tests.support.members import start_game
from tests.support.reading import Page


@pytest.fixture(autouse=True)
def game(ana, bruno):
    return start_game(ana, bruno)


def say(member, **data):
    return member.client.post(f"{member.url}chat/", data)


def heard(member):
    return lines_on(member.table())


def test_players_read_each_others_words_as_text_and_spectators_do_not(ana, bruno, carla):
    say(ana, text="  <b>Olá</b>\r\n{{ 1 }} ")
    for _click in range(2):
        say(bruno, phrase="luck")
    assert heard(ana) == heard(bruno) == ["Ana <b>Olá</b> {{ 1 }}", "Bruno Good luck!"]
    assert "Olá" not in carla.client.get(ana.url).text


def test_a_mute_is_for_one_reader_and_can_be_lifted(ana, bruno):
    say(bruno, text="Hurry up")
    ana.client.post(f"{ana.url}chat/mute/1/", {"mute": ""})
    assert (heard(ana), heard(bruno)) == ([], ["Bruno Hurry up"])
    ana.client.post(f"{ana.url}chat/mute/1/", {"unmute": ""})
    assert heard(ana) == ["Bruno Hurry up"]
    assert [ana.client.post(f"{ana.url}chat/mute/{seat}/", {"mute": ""}).status_code for seat in (0, 7)] == [404, 404]


@pytest.mark.parametrize(("text", "cause"), [(" ", "Type a message"), ("x" * 301, "at most 300"), ("a\0", "cannot be")])
def test_a_refused_line_is_explained_and_handed_back(ana, text, cause):
    response = say(ana, text=text)
    assert (response.status_code, Page(response.text).value("text")) == (422, text)
    assert cause in Page(response.text).text(".refusal")


def test_with_no_script_sending_muting_and_unmuting_return_to_the_chat_page(ana, bruno, carla):
    say(bruno, text="Hurry up")
    address = ana.table().soup.select_one("#chat-button")["href"]
    assert say(ana, text="Patience")["location"] == say(ana, mute=bruno.user.id)["location"] == address
    assert ana.read(address, "#chat-lines").endswith("Patience Unmute Bruno")
    say(ana, unmute=bruno.user.id)
    assert heard(ana) == ["Bruno Hurry up", "Ana Patience"]
    assert [say(ana, mute=other).status_code for other in (ana.user.id, carla.user.id, 2**70)] == [422] * 3


def badge(member):
    found = member.table().soup.select_one("#chat-button .badge:not([hidden])")
    return int(found.text) if found else 0


def test_lines_are_unread_until_they_are_on_show(ana, bruno):
    say(bruno, text="One")
    say(bruno, text="Two")
    ana.client.get(f"{ana.url}chat/", headers={"HX-Request": "true"})
    assert (badge(ana), badge(bruno)) == (2, 0)
    assert ana.table().soup.select_one("#chat-button")["aria-label"] == "Chat: 2 unread messages"
    ana.client.get(f"{ana.url}chat/", headers={"HX-Request": "true", "Chat-On-Show": "true"})
    say(bruno, text="Three")
    assert badge(ana) == 1
    ana.client.get(f"{ana.url}chat/")
    assert badge(ana) == 0


def test_muted_blocked_hidden_and_own_lines_are_never_unread(club, game, django_assert_num_queries):
    ana, bruno, carla, dino = club
    say(bruno, phrase="luck")
    big = start_game(*club)
    for member, text in ((bruno, "One"), (bruno, "Two"), (bruno, "Rude"), (carla, "Hi"), (dino, "Hi"), (ana, "Hi")):
        say(member, text=text)
    set_hidden(ChatLine.objects.get(text="Rude"), is_hidden=True)
    say(ana, mute=carla.user.id)
    dino.to(ana, "block")
    with django_assert_num_queries(2):
        found = unread_in(ana.user, [game.id, big.id])
        shown = {key: (each.count, each.latest.author.username, str(each.latest)) for key, each in found.items()}
    assert shown == {game.id: (1, "Bruno", "Good luck!"), big.id: (2, "Bruno", "Two")}
    assert unread_in(carla.user, [game.id]) == {}


def test_a_line_has_its_time_in_the_readers_zone_and_its_day_unless_that_is_today(ana, bruno, time):
    User.objects.filter(id=ana.user.id).update(time_zone="America/Sao_Paulo")
    say(bruno, text="Morning")
    time.be_down_for(hours=13)
    assert ana.table().text("#chat-lines time") == "09:00"
    time.be_down_for(hours=3)
    assert ana.table().text("#chat-lines time") == "1 Mar, 09:00"
