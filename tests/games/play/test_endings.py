import pytest

from buraco import rules
from games.models import Game
from tests.support.arranging import arrange
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

ABOUT_TO_CLOSE = {
    "hands": ["Kd", "Kh Ah"],
    "melds": [["3h 4h 5h 6h 7h 8h 9h", "4c 5c 6c 2d 8c 9c Tc"], ["5d 6d 7d"]],
    "pot_taken": [True, False],
    "phase": "play",
}


def test_closing_shows_why_and_an_itemised_sheet(player):
    player.start_at(**ABOUT_TO_CLOSE)
    page = player.press("discard", "Kd")
    assert page.text("h1") == "You won"
    assert "You closed" in page.text(".result")
    assert page.sheet() == {
        "Cards melded": [100, 15],
        "Clean runs": [200, 0],
        "Dirty runs": [100, 0],
        "Closing": [100, 0],
        "No pot picked up": [0, -100],
        "Cards left in hand": [0, -25],
        "Total": [500, -110],
    }
    assert (player.game.winner, player.game.scores, player.game.wake_at) == (0, [500, -110], None)
    assert player.send("draw").status_code == 422


def test_an_empty_stock_can_end_in_a_draw(player):
    player.start_at(hands=["5s", "5h"], stock="9d")
    player.press("draw")
    page = player.press("discard", "9d")
    assert page.text("h1") == "A draw"
    assert "The stock ran out" in page.text(".result")


def test_the_next_deal_follows_with_the_last_ones_sheet_on_show(player):
    player.start_at(length=2, **ABOUT_TO_CLOSE)
    player.press("discard", "Kd")
    page = player.let_computers_play()
    first, second = player.game.deals.all()
    assert second.starter == 1 - first.starter
    assert (page.is_over, len(page.hand), page.sheet()["Total"]) == (False, 11, [500, -110])
    assert not player.press("draw").sheet()
    assert Page(player.client.get(f"{player.url}deals/1/").text).sheet()["Total"] == [500, -110]
    assert player.client.get(f"{player.url}deals/2/").status_code == 404
    assert len(player.client.get(f"{player.url}record.json").json()) == 1


def test_a_game_to_a_target_ends_when_it_is_passed(player):
    game = player.start(length=1005)
    for _deal in range(3):
        assert not player.game.is_over
        arrange(game.id, **ABOUT_TO_CLOSE)
        player.press("discard", "Kd")
    assert (player.game.is_over, player.game.scores) == (True, [1500, -330])


def test_resigning_asks_first_and_happens_once(player):
    player.start_at(**ABOUT_TO_CLOSE | {"turn": 1, "phase": "draw"})
    assert "Resign this game?" in player.client.get(f"{player.url}resign/").text
    assert not player.game.is_over
    player.client.post(f"{player.url}resign/")
    once = player.game
    assert player.client.post(f"{player.url}resign/")["location"] == player.url
    assert (player.game.version, once.winner, once.wake_at) == (once.version, 1, None)
    assert player.table().text(".result").startswith("You lost You resigned.")


def test_a_rematch_keeps_the_settings_moves_the_start_and_happens_once(player):
    old = player.start("closed", players=4, level="medium", length=3)
    assert player.client.post(f"{player.url}rematch/")["location"] == player.url
    player.client.post(f"{player.url}resign/")
    addresses = {player.client.post(f"{player.url}rematch/")["location"] for _click in range(2)}
    new = Game.objects.exclude(id=old.id).get()
    assert addresses == {new.get_absolute_url()}
    assert (new.mode, new.players, new.length, new.seats.last().level) == ("closed", 4, 3, "medium")
    assert new.deals.get().starter == (old.deals.get().starter + 1) % 4


@pytest.mark.parametrize("mode", rules.MODES)
def test_every_mode_is_played_to_a_sheet_that_its_record_bears_out(player, mode):
    player.start(mode, players=max(rules.MODES[mode].table_sizes))
    assert player.client.get(f"{player.url}record.json").status_code == 404
    page = player.play_to_the_end()
    response = player.client.get(f"{player.url}record.json")
    [record] = rules.read_records(response.content)
    replay = record.replay()
    assert replay.refused is None
    assert replay.deal.ended
    assert list(rules.scores(replay.deal)) == response.json()[0]["scores"] == page.sheet()["Total"]
