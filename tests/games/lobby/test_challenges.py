from django.utils import timezone

from games.lobby.models import Table
from games.lobby.services.tables import expire_stale
from tests.support.members import start_game, win
from tests.support.reading import Page


def status_of(table):
    table.refresh_from_db()
    return table.status


def refusal(response):
    assert response.status_code == 422
    return Page(response.text).text(".banner")


def test_a_challenge_is_accepted_days_later(ana, bruno, time):
    table = ana.challenge(bruno, mode="burraco", bet="7.000", clock="1d")
    assert (ana.coins, bruno.coins) == ((93_000, 7000), (100_000, 0))
    time.run_for(days=6)
    expire_stale(timezone.now())
    assert bruno.read("/", "#turns") == "Challenge 1"
    address = bruno.at(table, "join")["location"]
    table.refresh_from_db()
    assert address == table.game.get_absolute_url()
    assert (table.game.mode, table.game.clock, table.game.is_public) == ("burraco", "1d", True)
    assert bruno.coins == (93_000, 7000)


def test_only_the_challenged_can_take_it(ana, bruno, carla):
    table = ana.challenge(bruno)
    assert "Nobody is waiting" in carla.read("/lobby/")
    assert carla.client.post("/lobby/play-now/")["location"] != table.get_absolute_url()
    assert refusal(carla.at(table, "join")) == "This table is not open to you."
    assert "no invitation" in refusal(carla.at(table, "turn-down"))
    assert "not been answered" in refusal(ana.at(table, "start"))
    assert status_of(table) == "open"


def test_declining_withdrawing_and_expiry_return_the_stake(ana, bruno, time):
    declined = ana.challenge(bruno)
    for _click in range(2):
        bruno.at(declined, "turn-down")
    assert "Bruno declined this challenge" in ana.read(declined.get_absolute_url())
    withdrawn = ana.challenge(bruno)
    for _click in range(2):
        assert "stake is back" in ana.post(f"{withdrawn.get_absolute_url()}leave/")
    assert refusal(bruno.at(withdrawn, "join")) == "This table has closed."
    live = ana.challenge(bruno, clock="live")
    time.run_for(days=1)
    expire_stale(timezone.now())
    assert status_of(live) == "open"
    time.run_for(days=6)
    expire_stale(timezone.now())
    assert [status_of(each) for each in (declined, withdrawn, live)] == ["declined", "dropped", "expired"]
    assert (ana.coins, bruno.coins, bruno.read("/", "#turns")) == ((100_000, 0), (100_000, 0), "")


def test_accepting_what_one_cannot_afford_says_so_and_holds_nothing(ana, bruno):
    table = ana.challenge(bruno, bet=60_000)
    elsewhere = bruno.open_table(bet=50_000)
    assert "The bet is 60,000 coins, and you have 50,000" in refusal(bruno.at(table, "join"))
    assert bruno.coins == (50_000, 50_000)
    bruno.at(elsewhere, "leave")
    assert bruno.at(table, "join")["location"].startswith("/games/")


def test_a_challenge_sent_twice_is_one(ana, bruno):
    assert ana.challenge(bruno, key="same") == ana.challenge(bruno, key="same")
    assert "not yet answered your last challenge" in ana.post("/lobby/challenge/bruno/", mode="closed")
    assert "That is you" in ana.post("/lobby/challenge/Ana/")
    assert (Table.objects.count(), ana.coins) == (1, (94_000, 6000))


def test_a_live_challenge_waits_until_both_are_ready(ana, bruno):
    table = ana.challenge(bruno, clock="live")
    bruno.at(table, "join")
    bruno.at(table, "agree")
    assert status_of(table) == "open"
    assert ana.at(table, "agree")["location"].startswith("/games/")


def test_an_invited_friend_has_their_seat_kept(ana, bruno, carla, dino):
    ana.befriend(bruno)
    table = ana.open_table(players=4)
    assert "Only friends" in refusal(ana.at(table, "invite", friend="Carla", seat=2))
    for _click in range(2):
        ana.at(table, "invite", friend="Bruno", seat=2)
    assert "not free" in refusal(carla.at(table, "join", seat=2))
    for member in (carla, dino):
        member.client.post("/lobby/play-now/")
    assert bruno.read("/", "#turns") == "Invitation 1"
    bruno.at(table, "join")
    table.refresh_from_db()
    assert [seat.user.username for seat in table.game.seats.all()] == ["Ana", "Carla", "Bruno", "Dino"]


def test_a_seat_is_free_again_once_its_invitation_ends(ana, bruno, carla, dino):
    ana.befriend(bruno, carla, dino)
    table = ana.open_table(players=4)
    ana.at(table, "invite", friend="Bruno", seat=2)
    bruno.at(table, "turn-down")
    assert "Bruno declined." in ana.read(table.get_absolute_url())
    assert "already declined" in refusal(ana.at(table, "invite", friend="Bruno"))
    ana.at(table, "invite", friend="Carla", seat=2)
    ana.at(table, "withdraw", seat=2)
    assert carla.read("/", "#turns") == ""
    ana.at(table, "invite", friend="Dino", seat=2)
    bruno.at(table, "join", seat=1)
    ana.at(table, "leave")
    assert (status_of(table), dino.read("/", "#turns")) == ("open", "")


def test_a_challenge_in_pairs_needs_the_rival_but_not_each_friend(ana, bruno, carla):
    ana.befriend(carla)
    table = ana.challenge(bruno, players=4)
    ana.at(table, "invite", friend="Carla", seat=2)
    carla.at(table, "turn-down")
    assert "not been answered" in refusal(ana.at(table, "start"))
    assert "Ana challenges you to Open Buraco" in bruno.read(table.get_absolute_url())
    bruno.at(table, "turn-down")
    assert (status_of(table), ana.coins) == ("declined", (100_000, 0))

    table = ana.challenge(bruno, players=4)
    bruno.at(table, "join")
    ana.at(table, "start")
    assert bruno.at(table, "agree")["location"].startswith("/games/")


def test_a_rematch_is_a_challenge_with_the_same_settings(ana, bruno):
    for private in ("", "on"):
        game = start_game(ana, bruno, bet=8000, clock="7d", private=private)
        win(game, ana)
        bruno.client.post(f"/lobby/rematch/{game.id}/")
        table = Table.objects.get(rematch_of=game)
        assert "Bruno wants a rematch at Open Buraco" in ana.read(table.get_absolute_url())
        ana.at(table, "join")
        table.refresh_from_db()
        assert (table.game.bet, table.game.clock, table.game.is_public) == (8000, "7d", not private)
