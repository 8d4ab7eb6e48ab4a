"""What other seats and spectators can know."""

from django.test import Client

from tests.games.play.test_secrecy import ONE, OTHER, without_tokens
from tests.support.arranging import arrange
from tests.support.members import start_game, win
from tests.support.reading import Page

HANDS = ["5s 6s 7s 9d Kd", "Kh", "Qh", "Jh"]


def test_a_spectator_sees_the_table_and_no_hand_and_cannot_act(ana, bruno, carla):
    game, pages = start_game(ana, bruno), []
    for position in (ONE, OTHER | {"hands": ["3d 3c", "As 2s"]}):
        arrange(game.id, **position)
        ana.press("draw")
        pages.append(without_tokens(Client().get(ana.url).text))
    assert pages[0] == pages[1]
    page = Page(carla.client.get(ana.url).text)
    assert (page.hand, page.actions, page.pile) == ([], [], "4h 8h")
    assert "Ana drew from the stock." in page.text(".log")
    for suffix in ("", "resign/", "chat/"):
        data = {"version": page.version, "action": "discard", "card": "3d", "text": "Hi"}
        assert carla.client.post(ana.url + suffix, data).status_code == 404
    win(game, ana)
    ended = Page(Client().get(ana.url).text)
    assert (ended.text("h1"), ended.soup.select(".left-over")) == ("Won by Ana", [])


def test_melds_that_can_be_undone_show_to_nobody_not_even_in_the_version(club):
    game, ana, others = start_game(*club), club[0], [member.client for member in club[1:]] + [Client()]
    arrange(game.id, hands=HANDS)
    ana.press("draw")

    def seen():
        pages = [Page(client.get(ana.url).text) for client in others]
        return [(page.version, page.text("#table")) for page in pages]

    before = seen()
    for action, cards in (("meld", "5s 6s 7s"), ("undo", ""), ("meld", "5s 6s 7s")):
        ana.press(action, cards)
        assert seen() == before
    ana.press("discard", "Kd")
    assert [version for version, _text in seen()] == [version + 1 for version, _text in before]
    assert club[2].table().melds[0] == ["5s 6s 7s"]
