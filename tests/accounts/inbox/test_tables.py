"""What a table that is filling tells those who sit at it."""

from django.utils import timezone

from games.lobby.services import challenges, tables
from tests.support.members import start_game, win
from tests.support.post import links_in


def test_a_full_live_table_calls_whoever_is_not_ready(ana, bruno, time, post):
    table = ana.open_table(clock="live")
    bruno.at(table, "join")
    time.run_for(minutes=1)
    [mail] = post.collect()
    assert mail["Subject"] == "Buraco: Your live table is full"
    assert links_in(mail)[0] == f"http://testserver{table.get_absolute_url()}"


def test_not_if_the_other_has_left_again(ana, bruno, time, post):
    table = ana.open_table(clock="live")
    bruno.at(table, "join")
    bruno.at(table, "leave")
    time.run_for(minutes=1)
    assert post.collect() == []


def test_a_proposal_to_start_is_told_until_it_is_answered(ana, bruno, carla, time, post):
    answered, waiting = carla.open_table(players=4), bruno.open_table(players=4)
    for host, table in ((carla, answered), (bruno, waiting)):
        ana.at(table, "join")
        host.at(table, "start")
    ana.at(answered, "decline")
    time.run_for(minutes=1)
    assert post.subjects() == ["Bruno wants to start"]


def test_an_expired_table_says_that_the_stake_is_back(ana, time, post):
    ana.open_table()
    time.run_for(days=7)
    tables.expire_stale(timezone.now())
    time.run_for(minutes=1)
    [mail] = post.collect()
    assert mail["Subject"] == "Buraco: Your table has closed"
    assert "your stake is back" in mail.get_content()
    assert "Open Buraco. The game did not start" in mail.get_content()


def test_a_rematch_is_offered_until_it_is_answered(ana, bruno, time, post):
    for is_answered in (False, True):
        game = start_game(ana, bruno, clock="live")
        win(game, ana)
        table = challenges.rematch(game.id, bruno.user, timezone.now())
        if is_answered:
            ana.at(table, "turn-down")
        time.run_for(minutes=1)
        assert post.subjects() == ([] if is_answered else ["Bruno wants a rematch"])
