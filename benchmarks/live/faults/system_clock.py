"""Sets the site's system clock an hour forward and then back. The machine's own is never touched."""

import os
import time
from datetime import datetime, timedelta
from http import HTTPStatus
from pathlib import Path

import httpx
from django.conf import settings
from django.utils import timezone

from games.choices import LIVE
from games.clocks.services import outages
from games.models import Game

from .. import fixtures
from ..measuring import CheckResult
from ..servers import PATIENCE, eventually
from ..sites import EmbeddedSite

SETTINGS = {"PYTHONPATH": os.pathsep.join([str(Path(__file__).with_name("shifted_time")), os.getenv("PYTHONPATH", "")])}
_OFFSETS = (timedelta(hours=1), timedelta())


def set_forward_and_back(site: EmbeddedSite) -> CheckResult:
    """After each change the sweep must go on and health must recover. A running clock gains only the wait for that."""
    game_id = fixtures.start_game(fixtures.sign_up_many("Timekeeper", 2), "open", LIVE)
    started = time.monotonic()
    deadline = _deadline(game_id)
    gains = []
    for offset in _OFFSETS:
        _set_clock(site, offset)
        gains.append((_deadline(game_id) - offset - deadline).total_seconds())
    most = time.monotonic() - started + outages.LONGEST_SILENCE.total_seconds()
    return CheckResult(
        all(0 <= gain <= most for gain in gains),
        f"With the system clock an hour forward, a live turn had gained {gains[0]:.1f} s, and back, {gains[1]:.1f} s.",
    )


def _set_clock(site: EmbeddedSite, offset: timedelta) -> None:
    draft = Path(settings.DATA_DIR, "clock-offset.new")
    draft.write_text(str(round(offset.total_seconds())))
    draft.replace(draft.with_suffix(""))

    def has_swept() -> bool:
        last_seen = outages.last_seen_running()
        return last_seen is not None and abs(timezone.now() + offset - last_seen) < outages.LONGEST_SILENCE

    def is_healthy() -> bool:
        address = f"http://127.0.0.1:{site.webs[0].port}/healthz"
        return httpx.get(address, trust_env=False, timeout=PATIENCE).status_code == HTTPStatus.OK

    eventually(has_swept, "a sweep by the new clock")
    eventually(is_healthy, "health to recover")


def _deadline(game_id: str) -> datetime:
    deadline = Game.objects.get(id=game_id).deadline
    if deadline is None:
        raise RuntimeError(f"Game {game_id} has no clock running")
    return deadline
