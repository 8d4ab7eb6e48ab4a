"""Health, metrics and logs."""

import logging
import sys
from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from buraco.bots.search import pool
from buraco_site.monitoring.logs import RedactingFormatter
from games.clocks.services import outages, sweep
from games.computer.services import searches
from games.models import Deal
from tests.support.arranging import arrange
from tests.support.members import Member, start_game
from tests.support.servers import eventually

pytestmark = pytest.mark.django_db


def logged(message, error=None):
    record = logging.LogRecord("games", logging.ERROR, "", 0, message, (), error and (type(error), error, None))
    return RedactingFormatter().format(record)


def test_health_fails_when_the_sweep_has_stopped(client, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    sweep.sweep(timezone.now())
    time_machine.shift(30)
    assert client.get("/healthz").text == "database: ok\nbroker: ok\nsearch: ok\nsweep: ok (30 s ago)\n"
    time_machine.shift(1)
    response = client.get("/healthz")
    assert (response.status_code, response.text.splitlines()[-1]) == (503, "sweep: failing (31 s ago)")


def test_health_fails_when_the_sweep_has_never_started(client, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(outages, "serving", lambda: outages.Serving(now - timedelta(minutes=1), now))
    assert client.get("/healthz").status_code == 503


def test_health_fails_while_a_daily_deal_waits_for_the_search(client, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    ana = Member("Ana")
    ana.url = ana.client.post("/daily/")["location"]
    arrange(ana.game.id, hands=["5s Kh 9h", "Kd 4h Ts"], stock="3c 6c 9c Qc")  # So that it is her turn.
    time_machine.shift(60)
    assert "search: ok" in client.get("/healthz").text
    ana.press("discard", ana.press("draw").hand[0])
    time_machine.shift(31)
    sweep.sweep(timezone.now())
    response = client.get("/healthz")
    assert response.status_code == 503
    assert "search: failing (a computer has been due to move for 31 s)" in response.text
    ana.resign()
    assert client.get("/healthz").status_code == 200


def test_health_fails_while_a_search_process_cannot_start(client, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    monkeypatch.setattr(pool, "_PAUSE_AFTER_FAILING_TO_START", 0)
    pool.SearchPool(1, 1, {}, searches.pool._on_warm, searches.pool._on_broken).start()
    eventually(searches.is_broken, "the failure")
    assert "search: failing (its process could not start)" in client.get("/healthz").text
    searches.pool._on_warm()
    assert "search: ok" in client.get("/healthz").text
    searches.mark_unavailable()


def test_metrics_are_off_by_default_and_then_need_the_token(client, settings):
    assert client.get("/metrics").status_code == 404
    settings.METRICS_TOKEN = "sixteen letters!"
    assert client.get("/metrics", headers={"Authorization": "Bearer a guess"}).status_code == 401
    start_game(Member("Ana"), Member("Bruno"))
    report = client.get("/metrics", headers={"Authorization": "Bearer sixteen letters!"}).text.splitlines()
    assert {'buraco_up{part="database"} 1.0', "buraco_games_timed 1.0", "buraco_games_due 0.0"} <= set(report)


def test_logs_hold_no_secret(settings):
    settings.EMAIL_HOST_PASSWORD = "for the post"
    secrets = f"{settings.SECRET_KEY} {settings.PUSH_SECRET} for the post"
    assert logged(secrets) == "[hidden] [hidden] [hidden]"
    assert logged("No answer from redis://:pw@cache:6379/0") == "No answer from redis://:[hidden]@cache:6379/0"
    for path in ("/accounts/password/reset/key/", "/accounts/confirm-email/", "/u/"):
        assert logged(f"Internal Server Error: {path}1-abc:def/") == f"Internal Server Error: {path}[hidden]/"


def test_logs_hold_no_card():
    assert logged("Failed", KeyError(["Ah", "JK", "10♦"])).endswith("KeyError: ['[card]', '[card]', '[card]']")
    deal = start_game(Member("Ana"), Member("Bruno")).deals.get()
    with pytest.raises(IntegrityError) as refusal, transaction.atomic():
        Deal.objects.update(idle_takes=-1)
    text = logged("Failed", refusal.value)
    assert ("idle_takes" in text, f'"{deal.deck[0]}"' in text) == (True, False)
