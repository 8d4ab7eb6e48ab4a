"""A crowd at one address signs up at once, and then signs in at once, while a live table plays on."""

import asyncio
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from statistics import median

import aiohttp

from .browser import FAILURES, NO_ANSWER, open_session
from .live_table import LiveTable, Timings, live_table
from .measuring import CheckResult, report, timed
from .sites import EmbeddedSite

_PASSWORD = "a long quiet evening"  # noqa: S105
_SLOWEST_MOVE_MS = 1000
_MOVES_TO_WARM_UP = 6
_SECONDS_BETWEEN_MOVES = 0.3
_PATIENCE = aiohttp.ClientTimeout(total=300)  # That of nginx, in deploy/.
_EXPECTED_AT_THE_TABLE = (HTTPStatus.OK, HTTPStatus.NO_CONTENT, HTTPStatus.UNPROCESSABLE_ENTITY)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--people", type=int, default=100)


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    names = [f"Member {number}" for number in range(arguments.people)]
    sign_ups = [{"username": name, "password1": _PASSWORD, "password2": _PASSWORD} for name in names]
    sign_ins = [{"login": name, "password": _PASSWORD} for name in names]
    return report(
        [
            *await _rush(site, "sign-ups", "/accounts/signup/", sign_ups),
            *await _rush(site, "sign-ins", "/accounts/login/", sign_ins),
        ]
    )


async def _rush(site: EmbeddedSite, name: str, path: str, forms: list[dict[str, str]]) -> list[CheckResult]:
    timings = Timings()
    waits: list[float] = []
    async with live_table(site, timings, length=4) as table, asyncio.TaskGroup() as group:
        for _move in range(_MOVES_TO_WARM_UP):
            if page := table.mover:
                await table.make_move(page)
        timings.clear()
        playing = group.create_task(_play(table))
        statuses = await asyncio.gather(*(_send(site, path, form, waits) for form in forms))
        playing.cancel()
    moves = timings.every_move
    errors = Counter(status for status in statuses if status != HTTPStatus.FOUND)
    errors.update(status for status in timings.answers.elements() if status not in _EXPECTED_AT_THE_TABLE)
    return [
        CheckResult(
            not errors,
            f"{len(forms)} {name}: the last took {max(waits) / 1000:.1f} s. Errors: {dict(errors) or 'none'}.",
        ),
        CheckResult(
            max(moves) < _SLOWEST_MOVE_MS,
            f"{len(moves)} moves meanwhile: median {median(moves):.0f} ms, slowest {max(moves):.0f} ms.",
        ),
    ]


async def _send(site: EmbeddedSite, path: str, form: dict[str, str], waits: list[float]) -> int:
    with timed(waits), suppress(*FAILURES):
        async with (
            open_session(site, None) as session,
            session.post(path, data=form, allow_redirects=False, timeout=_PATIENCE) as response,
        ):
            return response.status
    return NO_ANSWER


async def _play(table: LiveTable) -> None:
    while page := table.mover:
        await table.make_move(page)
        await asyncio.sleep(_SECONDS_BETWEEN_MOVES)
