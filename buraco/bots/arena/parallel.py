"""Shares a duel's decks among processes. The result does not depend on how many there are."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeAlias, cast

from buraco.bots.arena.duels import Outcome, play_both_sides, seeded_deck
from buraco.bots.arena.external import BotError
from buraco.bots.arena.spawning import SafePathProcess
from buraco.bots.questions import Bot
from buraco.i18n import gettext as _
from buraco.rules import Deal, Mode
from buraco.rules.deal import NOT_VULNERABLE

Entrant: TypeAlias = Callable[[], AbstractContextManager[Bot]]
"""Makes a bot ready in whichever process calls it. Unlike a running bot, it can be pickled."""


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Duel:
    entrants: tuple[Entrant, Entrant]
    mode: Mode
    players: int
    decks: int
    seed: int
    vulnerable: tuple[bool, bool] = NOT_VULNERABLE
    """For each side. A and B swap sides, so they are vulnerable equally often."""

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """Play the duel. A deck's two deals come together, and decks come as they finish. Raises `BotError`."""
        jobs = min(jobs, self.decks)
        decks = self._play_share(0, 1) if jobs == 1 else self._play_in_processes(jobs)
        for outcomes in decks:
            yield from outcomes

    def _play_share(self, job: int, jobs: int) -> Iterator[list[Outcome]]:
        """Play the decks that fall to one of several jobs."""
        enter_a, enter_b = self.entrants
        with enter_a() as bot_a, enter_b() as bot_b:
            for number in range(job, self.decks, jobs):
                deck = seeded_deck(self.mode, self.seed, number)
                start = Deal.from_deck(self.mode, deck, self.players, vulnerable=self.vulnerable)
                yield play_both_sides((bot_a, bot_b), start)

    def _play_in_processes(self, jobs: int) -> Iterator[list[Outcome]]:
        with ExitStack() as stack:
            running = {}
            for job in range(jobs):
                receiver, sender = multiprocessing.Pipe(duplex=False)
                process = SafePathProcess(target=self._work, args=(job, jobs, sender))
                process.start()
                sender.close()
                stack.callback(process.join)
                stack.callback(process.terminate)
                running[receiver] = process
            while running:
                pipe = cast("Connection", wait(running)[0])
                try:
                    message = pipe.recv()
                except EOFError:
                    _check_exit(running.pop(pipe))
                    continue
                if isinstance(message, BotError):
                    raise message
                yield message

    def _work(self, job: int, jobs: int, pipe: Connection) -> None:
        # The parent hears Ctrl+C and ends its workers, who leave tidily so that their external bots end too.
        signal.signal(signal.SIGINT, lambda *_signal: None)
        signal.signal(signal.SIGTERM, lambda *_signal: sys.exit())
        with suppress(BrokenPipeError):
            try:
                for outcomes in self._play_share(job, jobs):
                    pipe.send(outcomes)
            except BotError as error:
                # The bots have ended, so there is nothing to tidy. The parent answers this error with SIGTERM, and
                # an exit raised while the bots are being freed would be printed as a traceback.
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
                pipe.send(error)


def _check_exit(process: BaseProcess) -> None:
    process.join()
    if process.exitcode:
        raise BotError(_("An arena process stopped with status %(status)s.") % {"status": process.exitcode}) from None
