"""A bot that is another program, spoken to over the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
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
    """Starts a command and asks it for moves. Use it in a `with` block, which stops the program afterwards."""

    def __init__(self, command: str, timeout: float | None = None) -> None:
        self._command = command
        self._timeout = timeout
        self._has_been_asked = False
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
            self._wait_for_exit()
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
        timeout = self._next_timeout()
        try:
            answer = self._answers.get(timeout=timeout)
        except Empty:
            message = _("The bot gave no answer within %(seconds)g seconds. Does it flush each line that it prints?")
            raise self._failure(message % {"seconds": timeout}) from None
        if not answer:
            raise self._silence()
        try:
            return parse_move(answer.decode("utf-8-sig", errors="replace").strip())
        except NotationError as error:
            raise self._failure(_("The bot gave an answer that cannot be read. %(cause)s") % {"cause": error}) from None

    def _next_timeout(self) -> float:
        usual = ANSWER_SECONDS if self._has_been_asked else FIRST_ANSWER_SECONDS
        self._has_been_asked = True
        return self._timeout or usual

    def _silence(self) -> BotError:
        """The error for a bot whose output has ended."""
        status = self._wait_for_exit()
        if status is None:
            return self._failure(_("The bot closed its output without answering."))
        message = _("The bot stopped without answering, with exit status %(status)s.")
        return self._failure(message % {"status": status})

    def _wait_for_exit(self) -> int | None:
        """Give the program a moment to end. Returns its exit status, or None if it still runs."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        return self._process.returncode

    def _relay(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        """Write each queued question to the program, and queue the line that it answers with."""
        with suppress(OSError), to_bot, from_bot:
            while line := self._questions.get():
                with suppress(OSError):  # What it printed before it stopped still counts.
                    to_bot.write(line)
                    to_bot.flush()
                self._answers.put(from_bot.readline(_LONGEST_ANSWER))

    def _failure(self, what: str) -> BotError:
        return BotError(f"exec:{self._command}: {what}")
