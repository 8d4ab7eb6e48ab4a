"""The live clock of five minutes."""

import pytest
from django.utils import timezone

from accounts.inbox.models import Notice
from games.clocks.services import sweep
from tests.accounts.inbox.steps import live_in, waiting_game


def test_a_full_table_waits_until_everyone_is_ready(ana, bruno):
    table = ana.open_table(clock="5m")
    bruno.at(table, "join")
    table.refresh_from_db()
    assert table.is_open


@pytest.mark.parametrize(
    "wait", [{"hours": 12}, {"days": 26, "hours": 12, "minutes": 58}], ids=["night", "summer time"]
)
def test_only_an_outage_stops_it(ana, bruno, time, wait):
    live_in(ana, "Europe/Rome")
    time.run_for(**wait)
    ana.client.post("/settings/vacation/", {"days": 2})
    game = waiting_game(ana, bruno, clock="5m")
    clock = ana.table().soup.select_one(".clock time")
    assert (clock.text.strip(), clock["data-seconds"], clock["data-warning"]) == ("5:00 left", "300", "60")
    time.run_for(minutes=4)
    time.be_down_for(hours=1)
    sweep.sweep(timezone.now())
    time.run_for(seconds=59)
    assert ana.game.turn == 0
    assert not Notice.objects.filter(subject=str(game.id)).exists()
    time.run_for(seconds=1)
    assert ana.game.turn == 1
