"""The podium, and the text that Share hands over."""

from tests.support.members import start_game, win
from tests.support.reading import Page


def faces(page, selector):
    return [link["href"].split("/")[2] for link in page.soup.select(f"{selector} a.player")]


def shared(page):
    return page.soup.select_one("#share-text").text.splitlines()


def score(game, side):
    game.refresh_from_db()
    return f"Score: {game.scores[side]} to {game.scores[1 - side]}".replace("-", "−")


def test_winners_stand_above_the_headline_and_losers_see_both_sides(club):
    ana, bruno, carla, _dino = club
    game = start_game(*club)
    win(game, ana)
    won, lost = carla.table(), bruno.table()
    assert (won.text("h1"), faces(won, ".champions")) == ("You and Ana won", ["Carla", "Ana"])
    assert faces(won, ".result") == ["Carla", "Ana", "Bruno", "Dino"]
    assert (lost.text("h1"), faces(lost, ".champions"), faces(lost, ".crowned")) == ("You lost", [], ["Ana", "Carla"])
    link = f"http://testserver{ana.url}"
    assert shared(won) == ["Ana and I beat Bruno and Dino at Open Buraco!", score(game, 0), link]
    assert shared(lost) == ["I lost to Ana and Carla at Open Buraco.", score(game, 1), link]


def test_a_spectator_shares_the_winners_score_first(ana, bruno, carla):
    game = start_game(ana, bruno)
    win(game, bruno, seat=1)
    page = Page(carla.client.get(ana.url).text)
    assert faces(page, ".champions") == ["Bruno"]
    assert shared(page)[:2] == ["Open Buraco: a win for Bruno against Ana.", score(game, 1)]


def test_a_link_is_shared_only_if_others_can_open_it(ana, bruno, settings):
    start_game(ana, bruno, private="on")
    bruno.resign()
    assert shared(ana.table()) == ["I beat Bruno at Open Buraco!"]
    start_game(ana, bruno)
    bruno.resign()
    settings.SITE_URL = "http://localhost:8000"
    assert shared(ana.table()) == ["I beat Bruno at Open Buraco!"]


def test_a_deal_that_was_cut_short_adds_nothing_to_the_podium(ana, bruno):
    game = start_game(ana, bruno, length=3)
    win(game, ana)
    ana.resign()
    page = ana.table()
    game.refresh_from_db()
    assert [total.text.replace("−", "-") for total in page.soup.select(".podium b")] == list(map(str, game.scores))
    assert (page.text("h1"), faces(page, ".crowned")) == ("You lost", ["Bruno"])
    assert page.text(".result > .sheet").startswith("All deals You Bruno Deal 1")


def test_a_player_who_left_is_not_crowned_when_their_side_wins(club):
    game = start_game(*club)
    club[0].resign()
    win(game, club[2], seat=2)
    page = club[0].table()
    assert (page.text("h1"), page.soup.select(".champions")) == ("You lost", [])
    assert shared(page)[0] == "Open Buraco: a win for Robot for Ana and Carla against Bruno and Dino."


def test_an_annulled_game_has_no_winner_and_nothing_to_share(ana, bruno, mira):
    game = start_game(ana, bruno)
    win(game, ana)
    mira.take("annul", game)
    page = ana.table()
    assert page.text(".podium").startswith("Annulled A moderator annulled this game.")
    assert page.soup.select(".crowned, .won, #share-button") == []


def test_a_sealed_daily_deal_is_shared_with_no_card_and_no_way_into_the_deck(ana):
    ana.url = ana.client.post("/daily/")["location"]
    page = win(ana.game, ana)
    title, _verdict, totals, link = shared(page)
    assert (title, totals) == ("Daily deal · 1 Mar 2027", score(ana.game, 0))
    assert link == "http://testserver/daily/2027-03-01/"
    assert page.soup.select(".result [href*='/deals/'], .result [action*='/deals/'], .result [download]") == []
