"""Plays staked games while parts of the site are killed, frozen and emptied, and then checks that nothing was lost."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from datetime import timedelta
from itertools import cycle, islice
from random import Random

from django.utils import timezone

from games.models import Game, Move

from .. import fixtures
from ..browser import open_session
from ..measuring import CheckResult, report
from ..servers import eventually
from ..sites import EmbeddedSite
from . import checks, kinds, silent_servers, system_clock
from .observations import Observations, Span
from .players import TERMS, PlayerPair, watch_for_outages

SETTINGS = system_clock.SETTINGS | silent_servers.SETTINGS
# A game whose turn failed is tried again after a minute.
_SECONDS_TO_RECOVER = 100
_OVERDUE_AFTER = timedelta(seconds=10)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--longest", type=float, default=10, metavar="SECONDS", help="of one fault")
    parser.add_argument("--untimed", action="store_true", help="pass however slow moves are, as on a busy machine")
    parser.add_argument("--steady-clock", action="store_true", help="do not set the site's clock forward and back")
    parser.add_argument("--only-redis", action="store_true", help="so that no other fault delays the moves it times")
    parser.add_argument("--seed", type=int, default=1, help="fixes the faults' order and lengths, not the cards")


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    if arguments.only_redis and site.name == "embedded":
        raise SystemExit("The embedded site has no Redis.")
    observations = Observations()
    chance = Random(arguments.seed)
    terms = islice(cycle(TERMS), arguments.tables)
    tables = [PlayerPair(site, each, observations, Random(chance.random())) for each in terms]
    monitor = await fixtures.in_database(fixtures.sign_up, "Monitor")
    async with open_session(site, monitor) as session, silent_servers.running() as calls, asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.play_on()) for table in tables]
        tasks.append(group.create_task(watch_for_outages(session, observations)))
        while not observations.sent:
            await asyncio.sleep(0.1)
        caused = await _cause_faults(site, observations, chance, arguments)
        results = [await _every_game_goes_on(tables)]
        # A short run may be over before any clock has run out.
        await fixtures.in_database(eventually, Move.objects.filter(is_automatic=True).exists, "a missed turn")
        results.append(await asyncio.to_thread(silent_servers.check, calls))
        for task in tasks:
            task.cancel()

    results += await fixtures.in_database(lambda: [*checks.on_moves(observations), checks.on_clocks(observations)])
    if observations.redis_faults:
        results += checks.on_redis(observations, is_timed=not arguments.untimed)
    if not arguments.steady_clock:  # Last, since the checks above compare the site's times with the players'.
        results.append(await fixtures.in_database(system_clock.set_forward_and_back, site))
    audit = site.run("audit")
    results.append(CheckResult(audit.returncode == 0, f"Audit: {audit.stdout.strip()} {audit.stderr.strip()}"))
    tally = ", ".join(f"{name} {times}" for name, times in sorted(caused.items()))
    print(f"{caused.total()} faults: {tally}.")
    return report(results)


async def _cause_faults(
    site: EmbeddedSite, observations: Observations, chance: Random, arguments: Namespace
) -> Counter[str]:
    possible = [kind for kind in kinds.OF_SITE[site.name] if kind in kinds.OF_REDIS or not arguments.only_redis]
    # Every kind comes once before any comes again.
    rounds = [kind for _round in range(arguments.faults) for kind in chance.sample(possible, len(possible))]
    order = rounds[: arguments.faults]
    for number, fault in enumerate(order, 1):
        seconds = arguments.longest * chance.uniform(0.2, 1)
        started = time.time()
        print(f"{time.strftime('%T', time.gmtime())} {number}: {fault.__name__}", flush=True)
        await asyncio.to_thread(fault, site, chance, seconds)
        if fault in kinds.OF_REDIS:
            observations.redis_faults.append(Span(started, time.time()))
        await asyncio.sleep(chance.uniform(1, 2))
    return Counter(fault.__name__ for fault in order)


async def _every_game_goes_on(tables: list[PlayerPair]) -> CheckResult:
    """Each game in play must reach another turn, and no other may be overdue."""
    in_play = Game.objects.filter(id__in=[table.game_id for table in tables if table.game_id], finished_at=None)
    turns = await fixtures.in_database(lambda: dict(in_play.values_list("id", "turn_number")))

    def stuck() -> set[str]:
        same = [game for game, turn in in_play.values_list("id", "turn_number") if turns[game] == turn]
        overdue = Game.objects.filter(wake_at__lt=timezone.now() - _OVERDUE_AFTER).values_list("id", flat=True)
        forgotten = Game.objects.filter(finished_at=None, wake_at=None).values_list("id", flat=True)
        return set(map(str, (*same, *overdue, *forgotten)))

    started = time.monotonic()
    games = await fixtures.in_database(stuck)
    while games and time.monotonic() - started < _SECONDS_TO_RECOVER:
        await asyncio.sleep(0.5)
        games = await fixtures.in_database(stuck)
    took = time.monotonic() - started
    return CheckResult(
        not games, f"{len(turns)} games in play. Stuck {took:.0f} s after the last fault: {games or 'none'}."
    )
