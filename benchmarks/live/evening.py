"""A club's online evening: pairs play its rounds, and a director starts each from the desk."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import AsyncExitStack
from datetime import timedelta
from http import HTTPStatus
from statistics import median

import aiohttp
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from buraco import rules
from buraco.tournaments import System, rest_score
from games.choices import DEFAULT_MODE, LIVE
from games.models import Deal, Move
from tournaments.models import Director, Fixture, Tournament

from . import fixtures
from .browser import open_session
from .entrant import Entrant
from .measuring import CheckResult, p95, report
from .sites import EmbeddedSite

_SYSTEMS = [System.MITCHELL] * 3 + [System.DANISH]
_SLOWEST_SEATING_SECONDS = 2
_BREAK_SECONDS = 2
# A round that overruns its time by this much is stuck, and the run fails.
_LONGEST_OVERRUN_SECONDS = 120
_EXPECTED = (HTTPStatus.OK, HTTPStatus.NO_CONTENT, HTTPStatus.UNPROCESSABLE_ENTITY)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--pairs", type=int, default=20, choices=range(4, 129, 2), metavar="EVEN")
    parser.add_argument("--deals", type=int, default=3, choices=range(1, 5))
    parser.add_argument("--round", type=float, default=25, metavar="SECONDS", help="until the last lap")
    parser.add_argument("--every", type=float, default=1, metavar="SECONDS", help="that a player takes over a press")


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    director = await fixtures.in_database(fixtures.sign_up, "Director")
    members = await fixtures.in_database(fixtures.sign_up_many, "Player", 2 * arguments.pairs)
    tournament = await fixtures.in_database(_create, director, members, arguments)
    answers = Counter[int]()
    slowest = []
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as pages:
        desk = await stack.enter_async_context(open_session(site, director))
        sessions = [await stack.enter_async_context(open_session(site, member)) for member in members]
        entrants = [Entrant(session, str(tournament.id), answers, pages, arguments.every) for session in sessions]
        for entrant in entrants:
            await entrant.open_standings()
        for number in range(1, len(_SYSTEMS) + 1):
            await asyncio.sleep(_BREAK_SECONDS)
            async with asyncio.timeout(arguments.round + _LONGEST_OVERRUN_SECONDS):
                slowest.append(await _play_round(desk, tournament, number, entrants))
        for entrant in entrants:
            entrant.close_page()

    moves = [each for entrant in entrants for each in entrant.move_times]
    print(f"{arguments.pairs} pairs: {len(moves)} moves and {answers.total()} requests.")
    print(f"A move: median {median(moves):.0f} ms, p95 {p95(moves):.0f} ms.")
    errors = {status: count for status, count in answers.items() if status not in _EXPECTED}
    logged = sum(web.log.read_text().count(" ERROR ") for web in site.webs)
    audit = site.run("audit")
    return report(
        [
            CheckResult(
                max(slowest) <= _SLOWEST_SEATING_SECONDS,
                f"From Start round until the last page offered its table: at most {max(slowest):.2f} s.",
            ),
            CheckResult(not errors and not logged, f"Failed requests: {errors or 'none'}. Errors logged: {logged}."),
            await fixtures.in_database(_check_results, tournament, arguments.pairs),
            CheckResult(audit.returncode == 0, f"The audit: {(audit.stdout + audit.stderr).strip()}"),
        ]
    )


@transaction.atomic
def _create(director: fixtures.SignedInUser, members: list[fixtures.SignedInUser], arguments: Namespace) -> Tournament:
    Director.objects.create(user=director.user)
    rest = rest_score(arguments.deals)
    tournament = Tournament.objects.create(
        name="Club evening",
        form=Tournament.Form.EVENING,
        created_by=director.user,
        created_at=timezone.now(),
        mode=DEFAULT_MODE,
        mode_values=rules.MODES[DEFAULT_MODE].to_json(),
        entry_size=2,
        deals=arguments.deals,
        systems=_SYSTEMS,
        clock=LIVE,
        round_time=timedelta(seconds=arguments.round),
        rest_vp=rest.vp,
        rest_mp=rest.mp,
    )
    for pair in zip(members[::2], members[1::2], strict=True):
        entry = tournament.entries.create()
        for member in pair:
            entry.players.create(tournament=tournament, user=member.user, is_checked_in=True)
    return tournament


async def _play_round(
    desk: aiohttp.ClientSession, tournament: Tournament, number: int, entrants: list[Entrant]
) -> float:
    """Press Start round, and play it out. Return the seconds until the last page offered its table."""
    pressed_at = time.perf_counter()
    address = reverse("tournaments:start-round", args=[tournament.id])
    async with asyncio.TaskGroup() as group:
        # Afterwards, half the players go to the standings, and the others stay at their finished table.
        for place, entrant in enumerate(entrants):
            group.create_task(entrant.play_round(goes_to_standings=place % 2 == 0))
        async with desk.post(address, data={"round": number}) as response:
            response.raise_for_status()
    offered = max(entrant.offered_at for entrant in entrants) - pressed_at
    opened = max(entrant.opened_at for entrant in entrants) - pressed_at
    print(
        f"Round {number}: every table offered after {offered:.2f} s, and open after {opened:.2f} s. "
        f"Over after {time.perf_counter() - pressed_at:.0f} s.",
        flush=True,
    )
    return offered


def _check_results(tournament: Tournament, pairs: int) -> CheckResult:
    tournament.refresh_from_db()
    played = sum(1 for fixture in Fixture.objects.select_related("game") if _has_its_games_scores(fixture))
    out_of_time = Deal.objects.filter(ending=Deal.Ending.TIME).count()
    automatic = Move.objects.filter(is_automatic=True).count()
    return CheckResult(
        tournament.is_finished and played == len(_SYSTEMS) * pairs // 2 and not automatic,
        f"{played} matches scored, with {Deal.objects.count()} deals, of which {out_of_time} ended with a last lap. "
        f"Moves made for a late player: {automatic}.",
    )


def _has_its_games_scores(fixture: Fixture) -> bool:
    return fixture.game is not None and fixture.scores == fixture.game.scores
