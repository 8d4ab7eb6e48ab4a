import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.wallet import ledger
from accounts.wallet.models import Entry, Wallet
from accounts.wallet.services import top_up_everyone
from games.settlement.services import points
from tests.support.arranging import arrange
from tests.support.members import start_game, win
from tests.support.reading import Page


def gains(*members):
    assert [member.coins[1] for member in members] == [0] * len(members)
    return [member.coins[0] - 100_000 for member in members]


def earned(*members):
    return [points.total_of(member.user) for member in members]


def test_the_winner_takes_both_stakes_and_earns_points(ana, bruno):
    page = win(start_game(ana, bruno), ana)
    assert (gains(ana, bruno), earned(ana, bruno)) == ([6000, -6000], [60, 0])
    assert page.text(".payout") == "You are up 6,000 coins, and earned 60 points."
    assert bruno.table().text(".payout") == "You are down 6,000 coins."


def test_a_draw_refunds(ana, bruno):
    arrange(start_game(ana, bruno).id, hands=["5s", "5h"], stock="9d")
    ana.press("draw")
    ana.press("discard", "9d")
    assert (gains(ana, bruno), earned(ana, bruno)) == ([0, 0], [0, 0])


@pytest.mark.parametrize(
    ("people", "expected"),
    [
        ((0, 1, 2, 3), [6001, -6001, 6001, -6001]),
        ((0, 1, 3), [12_002, -6001, 0, -6001]),
        ((0, 1, 2), [3001, -6001, 3000, 0]),
        ((0, 2), [0, 0, 0, 0]),
    ],
)
def test_in_pairs_the_winning_people_share_and_computers_stake_nothing(club, people, expected):
    win(start_game(*(member if seat in people else None for seat, member in enumerate(club)), bet=6001), club[0])
    assert gains(*club) == expected
    assert earned(*club) == [max(gain, 0) // 100 for gain in expected]


def test_what_computers_win_leaves_circulation(ana):
    start_game(ana, None)
    ana.resign()
    assert gains(ana) == [-6000]
    assert Wallet.objects.get(kind="house").balance == -400_000 + 6000


def test_leaving_a_game_of_two_ends_it(ana, bruno):
    start_game(ana, bruno)
    bruno.resign()
    ana.resign()
    assert gains(ana, bruno) == [6000, -6000]
    assert ana.table().text(".result").startswith("You won Bruno resigned.")


@pytest.mark.parametrize(("winner", "expected"), [(2, [-6000, -3000, 12_000, -3000]), (1, [-6000, 6000, -6000, 6000])])
def test_in_pairs_the_leaver_forfeits_whatever_the_result_and_the_partner_plays_on(club, winner, expected):
    game, leaver = start_game(*club), club[0]
    leaver.resign()
    page = leaver.table()
    assert (page.is_over, page.hand, leaver.coins) == (False, [], (94_000, 0))
    assert "Robot for Ana" in club[2].table().text(".seats .us")
    arrange(game.id, hands=["5s 9d", "Kh", "Qh", "Jh"])
    assert "You have left" in leaver.send("draw").text
    win(game, club[winner], winner)
    assert gains(*club) == expected
    assert leaver.table().text("h1") == "You lost"


def test_the_game_ends_when_a_whole_side_has_left(club):
    game = start_game(*club)
    club[1].resign()
    club[3].resign()
    game.refresh_from_db()
    assert (game.winner, gains(*club)) == (0, [6000, -6000, 6000, -6000])


def test_points_are_capped_per_game_and_per_opponent(ana, bruno, carla, time):
    totals = []
    for opponent, bet in ((bruno, 60_000), (bruno, 30_000), (bruno, 30_000), (carla, 6000)):
        win(start_game(ana, opponent, bet=bet), ana)
        totals += earned(ana)
    assert totals == [500, 800, 1000, 1060]
    time.run_for(days=31)
    win(start_game(ana, bruno), ana)
    assert earned(ana) == [1120]


def test_the_top_up_comes_once_a_day_and_counts_stakes(ana, bruno, time):
    table = ana.open_table(bet=100_000)
    top_up_everyone(timezone.now())
    assert ana.coins == (0, 100_000)
    ana.at(table, "leave")
    for bet, after in ((100_000, 30_000), (30_000, 0)):
        win(start_game(ana, bruno, bet=bet), bruno, 1)
        top_up_everyone(timezone.now())
        assert ana.coins == (after, 0)
    time.run_for(days=1)
    ana.open_table()
    assert ana.coins == (24_000, 6000)


def test_the_statement_explains_every_change(ana, bruno):
    ana.at(ana.open_table(), "leave")
    win(start_game(ana, bruno), ana)
    win(start_game(ana, bruno, bet=7000), bruno, 1)
    rows = Page(ana.client.get("/coins/").text).soup.select(".statement tbody tr")
    assert [(next(row.th.stripped_strings), " ".join(row.td.text.split())) for row in reversed(rows)] == [
        ("Welcome gift", "+100,000 now 100,000"),
        ("Stake put on a table", "−6,000 now 94,000"),
        ("Stake returned: no game was played", "+6,000 now 100,000"),
        ("Stake put on a table", "−6,000 now 94,000"),
        ("Stake returned: you won", "+6,000 now 100,000"),
        ("Winnings", "+6,000 now 106,000"),
        ("Stake put on a table", "−7,000 now 99,000"),
        ("Stake lost: the other side won", "7,000 paid at the start"),
    ]


def test_a_transfer_happens_once_and_must_balance(ana):
    gift = ledger.move(5, ledger.HOUSE, ledger.purse(ana.user.id), Entry.Reason.TOP_UP)
    for _attempt in range(2):
        ledger.transfer("gift", gift, timezone.now())
    with pytest.raises(ValueError, match="does not balance"):
        ledger.transfer("half", gift[:1], timezone.now())
    assert ana.coins == (100_005, 0)


def test_the_database_forbids_a_negative_balance(ana):
    with pytest.raises(IntegrityError), transaction.atomic():
        ana.user.wallets.update(balance=-1)
