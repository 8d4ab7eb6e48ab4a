"""Finding the turns that wait."""

from common import sockets
from games.names import seat_name
from tests.support.arranging import arrange
from tests.support.members import ABOUT_TO_CLOSE, start_game
from tests.support.reading import Page

SENT_ON = "Turn played. Now your game against Bruno."


def game_for(ana, bruno, clock, turn):
    game = start_game(ana, bruno, clock=clock)
    arrange(game.id, hands=["5s 9d", "Kh Qh"], turn=turn)
    return game.get_absolute_url()


def test_home_lists_turns_by_deadline_then_waiting_then_finished(ana, bruno):
    finished = game_for(ana, bruno, "1d", 0)
    ana.resign()
    slow, waiting, urgent = (game_for(ana, bruno, *terms) for terms in (("7d", 0), ("3d", 1), ("1d", 0)))
    page = Page(ana.client.get("/").text)
    headings = [heading.text for heading in page.soup.select("h1, #games > h2, .my-turns > h2")]
    assert headings == ["Your turn", "Also your turn", "Waiting for others", "New game", "Finished"]
    assert [link["href"] for link in page.soup.select(".hero a, .tile a")] == [urgent, slow, waiting, finished]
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
    assert not ana.press("discard", "9d").soup.select("[data-elsewhere]")
    assert ana.client.get("/games/next/")["location"] == "/"


def test_the_headers_count_goes_round_every_waiting_game(ana, bruno):
    games = [game_for(ana, bruno, clock, 0) for clock in ("1d", "3d", "3d", "7d")]
    visited = []
    ana.url = "/rules/"
    for _press in range(8):
        ana.url = ana.client.get(ana.table().soup.select_one("#turns a")["href"])["location"]
        visited.append(ana.url)
    assert (visited[0], sorted(visited[:4]), visited[4:]) == (games[0], sorted(games), visited[:4])


def test_with_the_option_each_discard_leads_to_the_next_game_until_none_waits(ana, bruno):
    first, second, third = (game_for(ana, bruno, clock, 0) for clock in ("1d", "3d", "7d"))
    ana.client.post("/settings/table/", {"go_to_next": "on"})
    ana.url = first
    assert ana.send("draw")["location"] == first
    ana.url = ana.send("discard", "9d")["location"]
    assert (ana.url, ana.table().text(".banner.success")) == (second, SENT_ON)
    ana.press("draw")
    ana.url = ana.send("discard", "9d", headers={"HX-Request": "true"})["HX-Redirect"]
    ana.press("draw")
    assert ana.url == third == ana.send("discard", "9d")["location"]


def test_the_option_never_leads_away_from_a_live_game_or_from_a_deals_score(ana, bruno):
    game_for(ana, bruno, "1d", 0)
    ana.client.post("/settings/table/", {"go_to_next": "on"})
    for length in (1, 2):
        arrange(start_game(ana, bruno, length=length).id, **ABOUT_TO_CLOSE, hands=["Kd", "Qh"])
        assert ana.send("discard", "Kd")["location"] == ana.url
    live = game_for(ana, bruno, "live", 0)
    ana.press("draw")
    assert ana.send("discard", "9d")["location"] == live


def test_a_table_that_needs_an_answer_is_counted_on_every_page(ana, bruno):
    table = ana.open_table(clock="live")
    assert Page(ana.client.get("/rules/").text).text("#turns") == ""
    bruno.at(table, "join")
    assert Page(ana.client.get("/rules/").text).text("#turns") == "Ready? 1"
    assert ana.client.get("/games/next/")["location"] == table.get_absolute_url()


def test_a_rematch_shows_on_the_result_page_and_can_be_turned_down(ana, bruno, carla):
    game = start_game(ana, bruno)
    ana.resign()
    address = ana.client.post(f"/lobby/rematch/{game.id}/")["location"]
    assert "Waiting for an answer from Bruno." in ana.client.get(address).text
    assert bruno.table().text("#turns") == "Rematch? 1"
    assert carla.client.post(f"{address}turn-down/").status_code == 422
    bruno.client.post(f"{address}turn-down/")
    assert (ana.coins, bruno.table().text("#turns")) == ((94_000, 0), "")


def test_a_staked_game_labels_its_computers_announces_a_leaver_and_gives_no_hints(club):
    ana, bruno, carla, _dino = club
    arrange(start_game(ana, bruno, carla, None).id, hands=["5s 9d", "Kh", "Qh", "Jh"])
    carla.resign()
    page = Page(ana.client.post(ana.url, {"tool": "hint"}, follow=True).text)
    assert "Carla resigned. A computer has taken the seat" in page.text(".warning")
    assert [name.text for name in page.soup.select(".seats p > b")] == [
        seat_name(ana.game.seats.get(number=3)),
        "Robot for Carla",
        "Bruno",
    ]
    assert not page.soup.select("#hint, .advice")


def test_presents_and_friend_requests_are_counted_together(ana, bruno):
    assert bruno.to(ana, "befriend") == "Your friend request has gone to Ana."
    assert Page(ana.client.get("/rules/").text).soup.select_one("#turns a")["href"] == "/friends/"
    bruno.give(ana, "trinket-cake")
    page = Page(ana.client.get("/rules/").text)
    assert page.text("#turns") == "For you 2"
    assert ana.read(page.soup.select_one("#turns a")["href"], "#games ul") == "Presents 1 Friend requests 1"
    assert ana.to(bruno, "befriend") == "You and Bruno are friends."


def test_a_move_changes_nothing_in_its_own_tables_header(ana, bruno):
    game_for(ana, bruno, "1d", 0)
    ana.url = game_for(ana, bruno, "3d", 0)
    before = ana.table()
    ana.press("draw")
    after = ana.press("discard", "9d")
    assert before.soup.select_one("#turns") == after.soup.select_one("#turns")
    assert after.text("#turns") == "Your turn 1"
    assert [page.text("title")[:3] for page in (before, after)] == ["(2)", "(1)"]
    assert [len(page.soup.select("#table[data-my-clock]")) for page in (before, after)] == [1, 0]


def test_a_chat_line_refreshes_the_list_of_games_and_not_the_header(ana, bruno, monkeypatch):
    url, sent = game_for(ana, bruno, "1d", 0), []
    monkeypatch.setattr(sockets, "send", sent.extend)
    bruno.client.post(f"{url}chat/", {"text": "Hello"})
    topics = {message["topic"] for _group, message in sent}
    listeners = Page(ana.client.get("/").text).soup.select("[data-topic]")
    assert [each["id"] for each in listeners if topics & set(each["data-topic"].split())] == ["games"]
