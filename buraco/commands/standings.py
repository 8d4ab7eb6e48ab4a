"""`buraco standings`: score a tournament's results file, and pair its next round."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from buraco.commands import exits, sources
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules import RecordError
from buraco.tournaments import Results, next_round, read_results, standings

HELP = gettext_noop("Score a tournament’s results file, and pair its next round.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a results file, or - for standard input"))
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each tournament"))


def run(arguments: Namespace) -> int:
    try:
        tournaments = sources.load_with(read_results, arguments.file)
    except RecordError as error:
        return exits.fail(exits.UNREADABLE, error)

    for results in tournaments:
        if arguments.json:
            print(json.dumps(_as_json(results)))
        else:
            print("\n".join(_as_text(results)))
    return exits.OK


def _as_json(results: Results) -> dict[str, Any]:
    return {"standings": [row._asdict() for row in standings(results)], "next": next_round(results)}


def _as_text(results: Results) -> Iterator[str]:
    names = [_printable(name) for name in results.entries]
    progress = {"finished": len(results.rounds), "all": len(results.systems)}
    yield _("Rounds finished: %(finished)s of %(all)s") % progress
    yield _("VP").rjust(10) + _("MP").rjust(8)
    for place, row in enumerate(standings(results), 1):
        yield f"{place:4}{row.vp:6}{row.mp:+8}  {names[row.entry]}"
    if tables := next_round(results):
        yield _("Round %(number)s") % {"number": len(results.rounds) + 1}
        for number, table in enumerate(tables, 1):
            yield f"{number:4}  {_meeting([names[entry] for entry in table])}"
    yield ""


def _meeting(names: list[str]) -> str:
    if len(names) == 1:
        return _("Resting: %(name)s") % {"name": names[0]}
    return _("%(first)s against %(second)s") % {"first": names[0], "second": names[1]}


def _printable(name: str) -> str:
    """The name without control characters, which a terminal would act on."""
    return "".join(character if character.isprintable() else " " for character in name)
