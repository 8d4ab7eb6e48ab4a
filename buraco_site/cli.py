"""The `buraco` command. The game's own subcommands run without Django; every other one is Django's."""

import gettext
import io
import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version

from buraco import i18n
from buraco.commands import arena, bot, exits, replay, standings, verify
from buraco.i18n import gettext as _
from buraco_site import ASSETS

_GAME_COMMANDS = {"replay": replay, "verify": verify, "arena": arena, "bot": bot, "standings": standings}
# The statuses that a shell gives a program killed by SIGINT or SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> int:
    words = sys.argv[1:] or ["--help"]
    if words[0] not in _GAME_COMMANDS and not words[0].startswith("-"):
        run_django(["buraco", *words])
        return 0
    i18n.use(gettext.translation("django", ASSETS / "locale", fallback=True))  # By LANGUAGE, LC_ALL or LANG.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has the suit symbols.
    arguments = _parser().parse_args(words)
    try:
        status: int = _GAME_COMMANDS[arguments.command].run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()  # A reader such as `head` has had enough.
        return _PIPE_CLOSED
    except OSError as error:  # Such as a full disk.
        _drop_output()
        return exits.fail(exits.UNREADABLE, error.strerror or error)
    return status


def _drop_output() -> None:
    """Send standard output nowhere, or Python would fail again when it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _version() -> str:
    try:
        return version("buraco")
    except PackageNotFoundError:  # A checkout runs without being installed.
        return _("(not installed)")


def run_django(argv: list[str]) -> None:
    # Importing Django would triple the start-up time of the game's own subcommands.
    from django.core.exceptions import ImproperlyConfigured  # noqa: PLC0415
    from django.core.management import execute_from_command_line  # noqa: PLC0415
    from django.db import DatabaseError  # noqa: PLC0415

    from buraco_site.backends.database import explain  # noqa: PLC0415

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buraco_site.settings")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])  # Django would hide a wrong setting from some commands.
        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        sys.exit(f"buraco: {error}")
    except DatabaseError as error:
        if "--traceback" in argv:
            raise
        sys.exit(f"buraco: {explain(error)}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="buraco",
        description=_("A self-hosted site for the card game Buraco."),
        epilog=_("“buraco help” lists the other subcommands, such as backup, restore and createsuperuser."),
    )
    parser.add_argument("--version", action="version", version=f"buraco {_version()}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help=_("Run the site."))
    commands.add_parser("audit", help=_("Check the ledger and every stored game."))
    commands.add_parser("demo", help=_("Fill an empty site with fictional players and games."))
    for name, module in _GAME_COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=_(module.HELP), description=_(module.HELP)))
    return parser
