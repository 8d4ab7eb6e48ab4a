"""A bot that is another program, spoken to over the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import chain, repeat
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self

from buraco.bots.arena import protocol
from buraco.bots.questions import Question
from buraco.i18n import gettext as _
from buraco.rules import Move, NotationError, parse_move
from buraco.rules.moves import LONGEST_MOVE

ANSWER_SECONDS = 10.0
FIRST_ANSWER_SECONDS = 45.0
"""Long enough for `buraco bot` to compile the kernel."""
_LONGEST_ANSWER = LONGEST_MOVE + len("\r\n")
_EXIT_SECONDS = 1.0


class BotError(Exception):
    """A bot could not be started, or gave no legal answer in time."""


class ExternalBot:
    """Use it in a `with` block, which stops the program afterwards."""

    def __init__(self, command: str, timeout: float | None = None) -> None:
        self._command = command
        self._timeouts = chain([timeout or FIRST_ANSWER_SECONDS], repeat(timeout or ANSWER_SECONDS))
        try:
            # Windows splits a command line itself, and its paths are full of backslashes.
            words = command if sys.platform == "win32" else shlex.split(command)
            if not words:
                raise self._failure(_("Name the bot's command after “exec:”."))
            # Running the caller's own command is the point, and no shell is involved.
            self._process = subprocess.Popen(  # noqa: S603
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise self._failure(_("The bot could not be started: %(cause)s") % {"cause": error}) from None
        # A pipe has no portable timeout, so a thread does the waiting.
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._relay, args=(self._process.stdin, self._process.stdout), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._questions.put(b"")  # The end of its input lets a bot save its files and leave.
        try:
            self._exit_status()
        finally:
            self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            # The whole group, since the command may be a script that started the real bot.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def __call__(self, question: Question) -> Move:
        self._questions.put(json.dumps(protocol.to_json(question)).encode() + b"\n")
        timeout = next(self._timeouts)
        try:
            answer = self._answers.get(timeout=timeout)
        except Empty:
            message = _("The bot gave no answer within %(seconds)g seconds. Does it flush each line that it prints?")
            raise self._failure(message % {"seconds": timeout}) from None
        if not answer:
            if (status := self._exit_status()) is None:
                raise self._failure(_("The bot closed its output without answering."))
            raise self._failure(
                _("The bot stopped without answering, with exit status %(status)s.") % {"status": status}
            )
        try:
            return parse_move(answer.decode("utf-8-sig", errors="replace").strip())
        except NotationError as error:
            raise self._failure(_("The bot gave an answer that cannot be read. %(cause)s") % {"cause": error}) from None

    def _exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        return self._process.returncode

    def _relay(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        with suppress(OSError), to_bot, from_bot:
            while line := self._questions.get():
                with suppress(OSError):  # What it printed before it stopped still counts.
                    to_bot.write(line)
                    to_bot.flush()
                self._answers.put(from_bot.readline(_LONGEST_ANSWER))

    def _failure(self, what: str) -> BotError:
        return BotError(f"exec:{self._command}: {what}")
