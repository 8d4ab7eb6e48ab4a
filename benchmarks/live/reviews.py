"""Asks for many reviews together and watches their pages, while someone plays the computer."""

import asyncio
import re
import time
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import cycle
from statistics import median
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from buraco import bots, rules
from games.choices import DEFAULT_MODE
from games.models import Review
from games.play.services import starting
from games.play.services.moves import apply_moves
from games.store import StoredGame

from . import fixtures
from .browser import BrowserTab, open_session
from .fixtures import SignedInUser
from .measuring import CheckResult, p95, report
from .sites import EmbeddedSite

_MOST_SECONDS = 300
_GIVE_UP_SECONDS = 900
_LOOK_EVERY_SECONDS = 2
_THINK_SECONDS = 2
_SLOWEST_COMPUTER_SECONDS = 1.5
_PLACE = re.compile(r'id="place"[^>]*>(\d+)<')


@dataclass
class Asker:
    member: SignedInUser
    path: str
    places: list[int] = field(default_factory=list)
    """What the page showed, each time that it was fetched."""
    seconds: float = 0.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--reviews", type=int, default=20)


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    first, *askers = await fixtures.in_database(_play_deals, arguments.reviews + 1)
    await _review(site, first)
    print(f"One review, with the wait for the search to start: {first.seconds:.0f} s.", flush=True)

    waits: list[float] = []
    playing = asyncio.create_task(_play_the_computer(site, waits))
    await asyncio.gather(*(_review(site, asker) for asker in askers))
    playing.cancel()
    await asyncio.wait([playing])

    verdicts = await fixtures.in_database(_verdicts)
    slowest = max(asker.seconds for asker in askers)
    by_finish = sorted(askers, key=lambda asker: asker.seconds)
    # Reviews that end between two looks at their pages may be seen to end in either order.
    overtaken = [
        asker
        for number, asker in enumerate(by_finish)
        for later in by_finish[number:]
        if later.seconds - asker.seconds > _LOOK_EVERY_SECONDS and later.places[:1] < asker.places[:1]
    ]
    fell_back = [asker for asker in askers if asker.places != sorted(asker.places, reverse=True)]
    print(f"First places shown, in order of finishing: {[asker.places[0] for asker in by_finish if asker.places]}")
    print(f"The computer answered {len(waits)} turns in a median of {median(waits):.2f} s, at worst {max(waits):.2f}.")
    return report(
        [
            CheckResult(slowest <= _MOST_SECONDS, f"{len(askers)} reviews took {slowest:.0f} s."),
            CheckResult(all(verdicts), f"{verdicts.count(None)} of {len(verdicts)} turns were left out."),
            CheckResult(not fell_back, f"{len(fell_back)} pages ever showed a later place than before."),
            CheckResult(not overtaken, f"{len(overtaken)} reviews ended before one that was shown ahead of them."),
            CheckResult(
                p95(waits) <= _SLOWEST_COMPUTER_SECONDS, f"The computer's turn took {p95(waits):.2f} s at p95."
            ),
        ]
    )


def _play_deals(count: int) -> list[Asker]:
    """A finished deal for each of some players, who play like `easy`. The modes take turns."""
    askers = []
    for member, mode in zip(fixtures.sign_up_many("Pupil", count), cycle(rules.MODES.values())):
        with transaction.atomic():
            stored = StoredGame.lock(_start(member, mode, "medium"))
            while seat := stored.mover:
                _after, moves = bots.play_turn(*stored.deal.as_played_by(seat), bots.LEVELS[seat.level or "easy"])
                apply_moves(stored, seat, moves, timezone.now())
        askers.append(Asker(member, reverse("games:review", args=[stored.game.id, 1])))
    return askers


def _start(member: SignedInUser, mode: rules.Mode, level: str) -> UUID:
    settings = starting.PracticeSettings(mode, players=2, length=1, level=level)
    return starting.start_practice(member.user, settings, timezone.now(), starter=0).id


async def _review(site: EmbeddedSite, asker: Asker) -> None:
    """Ask for the review, and fetch its page as a browser would until it is ready."""
    started = time.monotonic()
    method = "POST"
    async with open_session(site, asker.member) as session, asyncio.timeout(_GIVE_UP_SECONDS):
        while True:
            async with session.request(method, asker.path, raise_for_status=True) as response:
                html = await response.text()
            if "<polyline" in html:
                break
            place = _PLACE.search(html)
            asker.places.append(int(place[1]) if place else 1)
            method = "GET"
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
    asker.seconds = time.monotonic() - started


async def _play_the_computer(site: EmbeddedSite, waits: list[float]) -> None:
    """Play `hard` until cancelled, and note the seconds from each discard until the computer has played."""
    member = await fixtures.in_database(fixtures.sign_up, "Player")
    mode = rules.MODES[DEFAULT_MODE]
    while True:
        game_id = await fixtures.in_database(_start, member, mode, "hard")
        async with open_session(site, member) as session, asyncio.TaskGroup() as group:
            page = BrowserTab(session, str(game_id))
            await page.load()
            listening = group.create_task(page.stay_fresh())
            while not page.table.is_over:
                for move in page.table.moves(mode):
                    started = time.monotonic()
                    if await page.press(move) != HTTPStatus.UNPROCESSABLE_ENTITY:
                        break
                if await page.wait_for_turn() and move.action == "discard":
                    waits.append(time.monotonic() - started)
                    await asyncio.sleep(_THINK_SECONDS)
            listening.cancel()


def _verdicts() -> list[object]:
    return [verdict for review in Review.objects.all() for verdict in review.verdicts]
