import pytest

from games.models import Rating, Tally
from games.rankings import audit
from tests.support.members import Member, start_game, win
from tests.support.reading import Page


def ratings():
    return {rating.user.username: rating.value for rating in Rating.objects.all()}


def board(member, query=""):
    rows = Page(member.client.get(f"/leaderboard/?{query}").text).soup.select(".ranking :is(tbody, tfoot) tr")
    return [(row.td.text, row.bdi.text, *(cell.text for cell in row.select("td")[1:])) for row in rows]


def test_a_win_moves_both_ratings_which_are_provisional_at_first(ana, bruno):
    win(start_game(ana, bruno), ana)
    assert ratings() == {"Ana": 1605, "Bruno": 1395}
    assert board(ana) == [("1", "Ana", "60", "1605?")]
    for _game in range(9):
        start_game(ana, bruno)
        bruno.resign()
    assert [row[2] for row in board(ana, "board=skill")] == [str(ratings()[name]) for name in ("Ana", "Bruno")]


def test_a_game_that_began_with_a_computer_is_not_rated(ana, bruno):
    win(start_game(ana, bruno, None, None), ana)
    assert ratings() == {}
    assert board(ana) == [("1", "Ana", "60", "–")]


def test_a_leaver_is_rated_as_having_lost_though_their_side_wins(ana, bruno, carla, dino):
    game = start_game(ana, bruno, carla, dino)
    carla.resign()
    win(game, ana)
    rated = ratings()
    assert rated["Ana"] > 1500 > rated["Carla"] == rated["Bruno"] == rated["Dino"]
    assert "0% 0 of 1" in ana.read("/players/Carla/", ".tiles")
    assert "Left" in ana.read("/players/Carla/", ".rows")


def test_each_period_counts_its_own_points(ana, bruno, carla, dino, time):
    win(start_game(ana, bruno, bet=20_000), ana)
    time.run_for(days=7)
    win(start_game(carla, dino), carla)
    win(start_game(bruno, dino), bruno)
    names = {key: [row[:3] for row in board(ana, f"board={key}")] for key in ("week", "month", "ALL ")}
    assert names["week"] == [("1", "Bruno", "60"), ("1", "Carla", "60")]
    assert names["month"] == names["ALL "] == [("1", "Ana", "200"), ("2", "Bruno", "60"), ("2", "Carla", "60")]
    time.run_for(days=30)
    assert board(ana, "board=month") == []
    ana.befriend(carla)
    assert [row[:2] for row in board(ana, "board=all&among=friends")] == [("1", "Ana"), ("2", "Carla")]


@pytest.mark.parametrize("key", ["all", "skill"])
def test_someone_beyond_the_page_still_sees_their_place(time, key):
    members = [Member(f"Player {number:02}") for number in range(22)]
    for number, member in enumerate(members):
        Tally.objects.create(user=member.user, period="all", points=100 - number)
        # The last has the best rating, but is provisional.
        Rating.objects.create(user=member.user, mu=40 - number % 21, games=1 if number == 21 else 10)
    first_page = board(members[-1], f"board={key}")
    assert (len(first_page), first_page[-1][:2]) == (21, ("22", "Player 21"))
    assert [row[0] for row in board(members[-1], f"board={key}&page=2")] == ["21", "22"]
    assert len(list(audit.faults())) == 44


def test_a_profile_shows_the_record_and_the_head_to_head(ana, bruno, carla, dino):
    win(start_game(ana, bruno), ana)
    win(start_game(bruno, ana, mode="burraco"), ana, seat=1)
    win(start_game(ana, bruno), bruno, seat=1)
    win(start_game(ana, carla, bruno, dino), ana)
    win(start_game(ana, carla), ana)
    page = Page(bruno.client.get("/players/ANA/").text)
    assert page.text(".duel") == "You 1 : 2 Ana"
    assert "As your partner: won 1, lost 0, drawn 0." in page.text()
    assert page.text(".record tbody") == "Open Buraco 3 1 0 Burraco 1 0 0"
    assert len(page.soup.select(".example .meld")) == 3
    assert len(page.soup.select_one("polyline")["points"].split()) == 6
    assert "100% 5 of 5" in page.text(".tiles")


def test_a_private_game_appears_only_to_its_players(ana, bruno, carla, client):
    game = start_game(ana, bruno, private="on")
    win(game, ana)
    for viewer, sees in ((ana.client, True), (bruno.client, True), (carla.client, False), (client, False)):
        page = viewer.get("/players/Ana/").text
        assert [part in page for part in (str(game.id), "Record by mode", "Best runs")] == [sees] * 3
