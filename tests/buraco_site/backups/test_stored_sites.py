"""Every later version must open what an earlier one stored, and play on. Never change a stored site to suit it."""

import pytest
from django.conf import global_settings
from django.utils import timezone

from accounts.models import User
from benchmarks.live import table_parser
from games.clocks.services import sweep
from games.lobby.models import Table
from games.models import Game, Review, Seat, Upload
from games.store import mode_of
from games.study.services import uploads
from moderation.models import Report
from tests.support.rare_states import NAMES, PASSWORD
from tests.support.stored_sites import STORED_SITES


def table_of(client, seat):
    client.force_login(seat.user)
    return table_parser.ParsedTable.read(client.get(seat.game.get_absolute_url(), headers={"HX-Request": "true"}).text)


def take_next_step(client, game):
    mover = game.seats.get(number=game.turn)
    if mover.is_computer:
        sweep.wake(game.id, timezone.now())
    else:
        table = table_of(client, mover)
        for move in table.moves(mode_of(game)):
            form = {"version": table.version, "action": move.action, "card": move.cards}
            if client.post(game.get_absolute_url(), form).status_code != 422:
                break
    assert Seat.objects.get(id=mover.id).version > mover.version


@pytest.mark.parametrize("backup", STORED_SITES, ids=lambda path: path.stem)
def test_it_opens_and_every_game_plays_on(buraco, client, settings, backup):
    assert "No faults" in buraco("restore", backup, "--discard")
    running = Game.objects.filter(finished_at=None)
    assert {game.outcome for game in Game.objects.all()} >= {"", "played", "left"}
    assert any(seat.draft for seat in Seat.objects.all())

    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    assert client.post("/accounts/login/", {"login": NAMES[0], "password": PASSWORD}).status_code == 302
    for path in ("/", "/lobby/", "/settings/export/", *(table.get_absolute_url() for table in Table.objects.all())):
        assert client.get(path, follow=True).status_code == 200
    for seat in Seat.objects.filter(user__isnull=False):
        assert table_of(client, seat).is_over == seat.game.is_over
    for review in Review.objects.all():
        client.force_login(review.deal.game.seats.get(number=review.seat).user)
        assert "graph" in client.get(f"{review.deal.game.get_absolute_url()}deals/{review.deal.number}/review/").text
    assert all(uploads.records_in(upload) for upload in Upload.objects.all())
    for report in Report.objects.all():
        client.force_login(User.objects.get(is_superuser=True))
        assert report.comment in client.get(f"/admin/moderation/report/{report.id}/change/").text

    for _round in range(3):
        for game in running.all():
            take_next_step(client, game)
    staked = running.filter(bet__gt=0).first()
    leaver = staked.seats.filter(user__isnull=False, left_at=None).first()
    client.force_login(leaver.user)
    client.post(f"{staked.get_absolute_url()}resign/")
    assert Seat.objects.get(id=leaver.id).coins == -staked.bet
    assert "No faults" in buraco("audit")
