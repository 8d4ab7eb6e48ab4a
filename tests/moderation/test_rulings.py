"""What a moderator does to a game."""

from datetime import timedelta

from accounts.wallet.models import Wallet
from games import audit
from games.models import Rating
from games.settlement.services import points
from moderation.models import Action
from tests.support.arranging import arrange
from tests.support.members import PASSWORD, Moderator, start_game, win


def test_annulling_a_finished_game_takes_back_all_that_it_gave(ana, bruno, mira):
    win(start_game(ana, bruno), bruno, seat=1)
    before = list(Rating.objects.order_by("user").values_list("mu", "games"))
    game = start_game(ana, bruno, bet=20_000)
    win(game, ana)
    assert mira.take("annul", game) == ""
    assert mira.take("annul", game) == "This game has already been annulled."
    assert (ana.coins, bruno.coins, points.total_of(ana.user)) == ((94_000, 0), (106_000, 0), 0)
    after = Rating.objects.order_by("user").values_list("mu", "games")
    assert [(round(mu, 9), games) for mu, games in after] == [(round(mu, 9), games) for mu, games in before]
    assert ana.table().text(".result h1") == "Annulled"
    assert "Game annulled" in bruno.read("/moderators/")
    assert "1 of 1" in ana.read("/players/Bruno/", ".tiles")


def test_the_house_covers_winnings_that_were_spent(ana, bruno, mira):
    game = start_game(ana, bruno, bet=60_000)
    win(game, ana)
    ana.buy("frame-laurel")
    house = Wallet.objects.get(kind="house").balance
    mira.take("annul", game)
    assert (ana.coins, bruno.coins) == ((0, 0), (100_000, 0))
    assert Wallet.objects.get(kind="house").balance == house - 50_000


def test_annulling_a_running_game_returns_every_stake_even_a_leavers(ana, bruno, carla, dino, mira, client):
    game = start_game(ana, bruno, carla, dino)
    carla.resign()
    dino.post("/settings/delete/", password=PASSWORD)
    mira.take("annul", game)
    assert [member.coins for member in (ana, bruno, carla, dino)] == [(100_000, 0)] * 3 + [(0, 0)]
    assert "A moderator annulled this game." in client.get(game.get_absolute_url()).text
    assert list(audit.faults()) == []


def test_a_computer_takes_a_seat_and_the_game_goes_on(ana, bruno, mira):
    game = start_game(ana, bruno)
    mira.take("replace", game.seats.get(number=1))
    assert "No person" in mira.take("replace", game.seats.get(number=1))
    assert (ana.coins, bruno.coins) == ((100_000, 6000), (94_000, 0))
    assert "A moderator took Bruno out of the game" in ana.table().text(".warning")
    assert not bruno.table().hand
    assert "You won" in win(game, ana).text(".result")
    assert ana.coins == (106_000, 0)


def test_a_clock_is_extended(ana, bruno, mira, time):
    arrange(start_game(ana, bruno, clock="1d").id, hands=["5s 9d", "Kh"])
    deadline = ana.game.deadline
    mira.take("extend", ana.game, hours=48)
    assert ana.game.deadline == deadline + timedelta(hours=48)
    time.run_for(days=2)
    assert ana.game.seats.get(number=0).misses_in_a_row == 0
    ana.resign()
    assert mira.take("extend", ana.game, hours=1) == "This game is over."


def test_nobody_rules_on_their_own_game_or_an_opponents(ana, bruno, mira):
    cases = [
        (start_game(mira, ana), "a game of your own"),
        (start_game(ana, bruno), "You are playing Ana"),
        (bruno.start(), "practice game"),
    ]
    for game, refusal in cases:
        for measure, target in (("annul", game), ("extend", game), ("replace", game.seats.first())):
            assert refusal in mira.take(measure, target, hours=1)
    assert not Action.objects.exists()


def test_a_colleagues_game_can_be_annulled_but_their_seat_not_taken(ana, mira):
    game = start_game(Moderator("Otto"), ana)
    assert "member of staff" in mira.take("replace", game.seats.first())
    assert mira.take("annul", game) == ""
