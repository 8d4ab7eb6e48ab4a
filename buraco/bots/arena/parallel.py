"""Internal. Shares a duel's decks among processes. The result does not depend on how many there are."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import TypeAlias

from buraco.bots.arena.duels import Outcome, play_deck
from buraco.bots.arena.external import BotError
from buraco.bots.questions import Bot
from buraco.i18n import gettext as _
from buraco.rules import Mode

Entrant: TypeAlias = Callable[[], AbstractContextManager[Bot]]
"""Makes a bot ready in whichever process calls it, so it can be pickled."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Duel:
    entrants: tuple[Entrant, Entrant]
    mode: Mode
    players: int
    decks: int
    seed: int

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """A deck's two deals come together, and the decks in the order that they finish. Raises `BotError`."""
        jobs = min(jobs, self.decks)
        for pair in self._share(0, 1) if jobs == 1 else self._in_processes(jobs):
            yield from pair

    def _share(self, job: int, jobs: int) -> Iterator[tuple[Outcome, Outcome]]:
        with self.entrants[0]() as first, self.entrants[1]() as second:
            for number in range(job, self.decks, jobs):
                yield play_deck((first, second), self.mode, self.players, f"{self.seed}/{number}")

    def _in_processes(self, jobs: int) -> Iterator[tuple[Outcome, Outcome]]:
        context = multiprocessing.get_context("spawn")
        with ExitStack() as stack:
            running = {}
            for job in range(jobs):
                ours, theirs = context.Pipe(duplex=False)
                running[ours] = process = context.Process(target=self._work, args=(job, jobs, theirs))
                process.start()
                theirs.close()
                stack.callback(process.join)
                stack.callback(process.terminate)
            while running:
                pipe = next(pipe for ready in [wait(running)] for pipe in running if pipe in ready)
                try:
                    message = pipe.recv()
                except EOFError:
                    running[pipe].join()
                    if status := running.pop(pipe).exitcode:
                        raise BotError(
                            _("An arena process stopped with status %(status)s.") % {"status": status}
                        ) from None
                    continue
                if isinstance(message, BotError):
                    raise message
                yield message

    def _work(self, job: int, jobs: int, pipe: Connection) -> None:
        # The parent hears Ctrl+C and ends its workers, who leave tidily so that their outside bots end too.
        signal.signal(signal.SIGINT, lambda *_signal: None)
        signal.signal(signal.SIGTERM, lambda *_signal: sys.exit())
        with suppress(BrokenPipeError):
            try:
                for pair in self._share(job, jobs):
                    pipe.send(pair)
            except BotError as error:
                pipe.send(error)
