"""How much the lists and the sweep slow down as a site grows tenfold, in games, players and open tables alike."""

import time
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from datetime import timedelta
from statistics import median

from django.apps import apps
from django.contrib import admin
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.clocks.services import outages, sweep
from games.models import Uptime

from . import bulk_data, fixtures
from .browser import open_session
from .measuring import CheckResult, report, timed
from .sites import EmbeddedSite

SETTINGS = {"BURACO_RATE_LIMITS": "false"}
_MOST_SLOWING = 1.5
_REPEATS = 25
_BASELINE = "/robots.txt"
_PAGES = ("/", "/lobby/", "/leaderboard/", "/leaderboard/?board=skill")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=100_000, help="at the end")


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    host = await fixtures.in_database(fixtures.sign_up, "Host", is_superuser=True)
    players: list[fixtures.SignedInUser] = []
    batches = 0
    medians = []
    for size in (arguments.games // 10, arguments.games):
        while batches * bulk_data.BATCH < size:
            batches += 1
            players += await fixtures.in_database(bulk_data.add_batch, batches)
        await fixtures.in_database(bulk_data.let_statistics_catch_up)
        medians.append(await _measure(site, players[0], host))

    few, many = medians
    results = []
    for name in few:
        # The two sizes are minutes apart, so each figure is divided by the baseline of its own time.
        slowing = (many[name] / many[_BASELINE]) / (few[name] / few[_BASELINE])
        text = f"{name}: {few[name]:.1f} to {many[name]:.1f} ms, {slowing:.2f} times."
        results.append(CheckResult(slowing <= _MOST_SLOWING, text))
    seconds = await fixtures.in_database(_give_back)
    print(f"Giving an outage back to {arguments.games // 10} clocks takes {seconds:.2f} s.")
    return report(results)


async def _measure(site: EmbeddedSite, player: fixtures.SignedInUser, host: fixtures.SignedInUser) -> dict[str, float]:
    """The median milliseconds of each page, and of the sweep."""
    times = defaultdict[str, list[float]](list)
    models = [model._meta for model in apps.get_models() if admin.site.is_registered(model)]
    lists = [reverse(f"admin:{model.app_label}_{model.model_name}_changelist") for model in models]
    visits = ((None, [_BASELINE]), (player, _PAGES), (host, [reverse("admin:index"), *lists]))
    sessions = [(open_session(site, member, directly=True), paths) for member, paths in visits]
    for _repeat in range(_REPEATS):
        for session, paths in sessions:
            for path in paths:
                with timed(times[path]):
                    async with session.get(path, raise_for_status=True) as response:
                        await response.read()
        await fixtures.in_database(_sweep, times["The sweep"])
    for session, _paths in sessions:
        await session.close()
    return {name: median(taken) for name, taken in times.items()}


def _sweep(times: list[float]) -> None:
    outages.last_seen_running()  # Connecting is not timed.
    with timed(times):
        sweep.sweep(timezone.now())


@transaction.atomic
def _give_back() -> float:
    """The seconds that it takes to add a minute's outage to every running clock."""
    Uptime.objects.update(last_seen_running=timezone.now() - timedelta(minutes=1))
    started = time.perf_counter()
    outages.note_running(timezone.now())
    return time.perf_counter() - started
