"""`buraco bot`: a built-in level at the bot's end of the protocol."""

import json
import sys
from argparse import ArgumentParser, Namespace

from buraco.bots import LEVELS, Question
from buraco.bots.arena import protocol
from buraco.bots.levels import ready
from buraco.commands import exits
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules import RecordError

HELP = gettext_noop("Answer the bot protocol's questions on standard input, one move a line.")
LONGEST_LINE = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", type=str.lower, choices=LEVELS, help=", ".join(LEVELS))


def run(arguments: Namespace) -> int:
    # One byte past the limit is enough to refuse a line, however long it is.
    lines = iter(lambda: sys.stdin.buffer.readline(LONGEST_LINE + 1), b"")
    with ready(arguments.level) as bot:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                print(bot(_read_question(line)), flush=True)
            except RecordError as error:
                return exits.fail(exits.UNREADABLE, error.within(_("line %(number)s") % {"number": number}))
    return exits.OK


def _read_question(line: bytes) -> Question:
    if len(line) > LONGEST_LINE:
        raise RecordError(_("A question has at most %(limit)s bytes.") % {"limit": LONGEST_LINE})
    try:
        value = json.loads(line)
    except json.JSONDecodeError as error:
        place = _("column %(column)s") % {"column": error.pos + 1}
        raise RecordError(_("A question is one JSON object on one line."), place) from None
    except (ValueError, RecursionError):
        raise RecordError(_("A question is one JSON object on one line.")) from None
    return protocol.from_json(value)
