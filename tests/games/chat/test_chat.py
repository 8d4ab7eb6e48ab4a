import pytest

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
