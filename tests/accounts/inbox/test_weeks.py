"""One real deal, played by mail across weeks."""

from datetime import UTC, datetime, timedelta
from io import StringIO

from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from games.clocks.services import sweep
from games.computer.services import turns
from games.play.services import moves
from games.store import StoredGame
from tests.accounts.inbox.steps import RUNNING_OUT, YOUR_TURN, live_in
from tests.support.members import start_game


def finish_turn(member):
    while (page := member.table()).actions and not page.is_over:
        member.move(page)


@transaction.atomic
def play_quickly(game):
    """A whole turn through the service, which spares drawing a page for each move."""
    stored = StoredGame.lock(game.id)
    moves.apply_moves(stored, stored.mover, turns.think(stored, stored.mover, "medium"), timezone.now())


def test_a_staked_game_survives_all_that_weeks_can_bring(ana, bruno, time, post):
    def told():
        [mail] = post.collect()
        return mail["Subject"].removeprefix("Buraco: "), mail.get_content()

    live_in(ana, "America/New_York")  # Its clocks go forward on 14 March.
    game = start_game(ana, bruno, mode="closed", bet="10.000")
    finish_turn(bruno)
    assert ana.coins == bruno.coins == (90_000, 10_000)

    # A notice, a reminder, and a timeout.
    time.run_for(minutes=5)
    subject, text = told()
    assert (subject, "Thursday 4 March, 07:00 EST" in text) == (YOUR_TURN, True)
    time.run_for(hours=57, minutes=31)
    assert told()[0] == RUNNING_OUT
    time.run_for(hours=14, minutes=29)
    assert told()[0] == "You missed a turn against Bruno"
    assert game.deals.get().moves.last().is_automatic

    # Ten days of vacation, during which the clocks change.
    ana.client.post("/settings/vacation/", {"days": 10})
    time.run_for(days=2)
    finish_turn(bruno)
    assert "away until 14 Mar" in bruno.table().text()
    time.run_for(days=8, seconds=-1)
    assert post.collect() == []
    time.run_for(seconds=1)
    subject, text = told()
    assert (subject, "Wednesday 17 March, 08:05 EDT" in text) == (YOUR_TURN, True)

    # The site is down for a week, with two days on Ana's clock.
    time.run_for(days=1)
    time.be_down_for(days=7)
    sweep.sweep(timezone.now())
    assert (ana.game.turn, ana.game.deadline) == (0, datetime(2027, 3, 24, 12, 5, tzinfo=UTC))
    time.run_for(days=1, hours=12)
    assert told()[0] == RUNNING_OUT

    while not (game := ana.game).is_over:
        play_quickly(game)
        time.run_for(hours=12)

    assert game.outcome == "played"
    assert game.finished_at - game.created_at > timedelta(weeks=3)
    purses = {0: (110_000, 90_000), 1: (90_000, 110_000), None: (100_000, 100_000)}[game.winner]
    assert (ana.coins, bruno.coins) == tuple((purse, 0) for purse in purses)
    call_command("audit", stdout=(report := StringIO()))
    assert report.getvalue().startswith("No faults.")
