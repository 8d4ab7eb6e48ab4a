"""What the home page shows of each game, and what it keeps back."""

import re

from tests.support.arranging import arrange
from tests.support.members import start_game, win
from tests.support.reading import Page


def home(member):
    return Page(member.client.get("/").text)


def cards(page, selector):
    return [card["aria-label"] for card in page.soup.select(f"{selector} [role=img]")]


def test_the_hero_shows_the_table_as_it_stands(ana, bruno):
    game = start_game(ana, bruno, mode="closed", length=3000)
    arrange(game.id, hands=["5s 9d", "Kh Qh 4c"], pile="7c", turn=1)
    bruno.press("draw")
    bruno.press("discard", "Kh")
    bruno.client.post(f"{bruno.url}chat/", {"text": "<b>Yours</b>"})
    page = home(ana)
    assert page.text(".hero .about") == "Bruno Closed Buraco Bruno threw K Bruno <b>Yours</b>"
    assert (page.text(".hero .back"), cards(page, ".hero .cloth")) == ("5", ["King of hearts"])
    assert cards(page, ".hero .spread") == ["5 of spades", "9 of diamonds"]
    assert page.text(".hero .race") == "You 0 Bruno 0 to 3,000"
    assert page.soup.select_one(".hero .lit")["class"] == ["at", "near", "lit"]
    assert home(bruno).text(".tile .thrown") == "You threw K"
    assert home(bruno).text(".tile .when").startswith("Ana to play")


def test_hidden_cards_and_drafts_leave_no_trace(ana, bruno):
    game = start_game(ana, bruno, mode="closed")

    def tile():
        return re.sub(r"<time.*?</time>", "", str(home(ana).soup.select_one(".tile")), flags=re.DOTALL)

    arrange(game.id, hands=["5s 9d", "Kh Qh Jh 4c 8c"], pile="7c 8d", stock="3s 4s", turn=1, phase="play")
    before = tile()
    arrange(game.id, hands=["5s 9d", "4d 5d 6d Kc Ac"], pile="Ah 8d", stock="Ts Js", turn=1, phase="play")
    bruno.press("meld", "4d 5d 6d")
    assert tile() == before
    assert cards(home(bruno), ".hero .spread") == ["King of clubs", "Ace of clubs"]


def test_nobody_is_said_to_have_thrown_a_card_that_has_been_taken(ana, bruno):
    arrange(start_game(ana, bruno, mode="open").id, hands=["5s 9d", "Kh Qh 4c"], turn=1)
    bruno.press("draw")
    bruno.press("discard", "Kh")
    ana.press("take")
    assert not home(ana).soup.select(".thrown")
    assert home(ana).soup.select(".hero .card.gap")


def test_a_tile_counts_unread_lines_and_gives_the_result(ana, bruno):
    win(start_game(ana, bruno), ana)
    bruno.client.post(f"{bruno.url}chat/", {"text": "Well played"})
    assert home(ana).text(".unread-count") == "Unread messages: 1"
    assert home(ana).text(".verdict") == "You won · +6,000 coins"
    assert not home(bruno).soup.select(".unread-count, .tile .trinket")


def test_an_unfinished_daily_deal_says_what_it_is(ana):
    ana.client.post("/daily/")
    assert home(ana).text(".tile h3").startswith("Daily deal · ")


def test_a_member_can_always_play_the_computer_in_one_tap(ana, bruno):
    assert home(ana).text("h1") == "Pull up a chair, Ana"
    assert home(ana).text("form[action='/play/'] button") == "Play the computer"
    arrange(start_game(ana, bruno).id, hands=["5s 9d", "Kh Qh"])
    assert [home(each).text("form[action='/play/'] button") for each in (ana, bruno)] == ["Play the computer"] * 2
