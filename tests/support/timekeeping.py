"""A controlled clock, with the site running or down as time passes."""

from datetime import timedelta

from django.utils import timezone

from games.clocks.services import sweep
from games.models import Game, Uptime


class Timekeeper:
    def __init__(self, time_machine, start):
        self._machine = time_machine
        self._move_to(start, is_running=True)

    def run_for(self, **duration):
        """Time passes with the site up, and each game is woken at the moment that it falls due."""
        end = timezone.now() + timedelta(**duration)
        while game := Game.objects.filter(wake_at__lte=end).order_by("wake_at").first():
            self._move_to(max(game.wake_at, timezone.now()), is_running=True)
            sweep.wake(game.id, timezone.now())
            assert not Game.objects.filter(id=game.id, version=game.version, wake_at=game.wake_at).exists()
        self._move_to(end, is_running=True)

    def be_down_for(self, **duration):
        """Time passes with the site stopped. The caller decides what runs first afterwards."""
        self._move_to(timezone.now() + timedelta(**duration), is_running=False)

    def _move_to(self, moment, *, is_running):
        self._machine.move_to(moment, tick=False)
        if is_running:
            Uptime.objects.update_or_create(id=1, defaults={"last_seen_running": moment})
