"""Finding the turns that wait."""

from tests.support.arranging import arrange
from tests.support.members import start_game
from tests.support.reading import Page


def game_for(ana, bruno, clock, turn):
    game = start_game(ana, bruno, clock=clock)
    arrange(game.id, hands=["5s 9d", "Kh Qh"], turn=turn)
    return game.get_absolute_url()


def test_home_lists_turns_by_deadline_then_waiting_then_finished(ana, bruno):
    finished = game_for(ana, bruno, "1d", 0)
    ana.resign()
    slow, waiting, urgent = (game_for(ana, bruno, *terms) for terms in (("7d", 0), ("3d", 1), ("1d", 0)))
    page = Page(ana.client.get("/").text)
    assert [heading.text for heading in page.soup.select("#games h2")] == ["Your turn", "Waiting", "Finished"]
    assert [link["href"] for link in page.soup.select("#games a")] == [urgent, slow, waiting, finished]
    assert page.text("title").startswith("(2) ")
    assert Page(ana.client.get("/rules/").text).text("#turns") == "Your turn 2"


def test_after_a_discard_the_next_game_is_one_tap_away(ana, bruno):
    games = [game_for(ana, bruno, clock, 0) for clock in ("1d", "3d")]
    ana.url = ana.client.get("/games/next/")["location"]
    assert [ana.url, ana.client.get(ana.table().soup.select_one("#turns a")["href"])["location"]] == games
    ana.press("draw")
    ana.url = ana.client.get(ana.press("discard", "9d").soup.select_one("#next-game")["href"])["location"]
    assert ana.url == games[1]
    ana.press("draw")
    assert not ana.press("discard", "9d").soup.select("#next-game")
    assert ana.client.get("/games/next/")["location"] == "/"
