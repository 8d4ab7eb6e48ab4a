"""The standings as a CSV file that Excel opens rightly with a double click."""

import csv
import re
from io import StringIO

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournaments.display.report import Report

# A program that splits at the other separator would start a cell here, quotes or not.
_FORMULA_AFTER_SEPARATOR = re.compile(r"(?<=[,;])(?=[\s\"]*[=+\-@])")


def csv_of(report: Report) -> bytes:
    size = report.stored.tournament.entry_size
    text = StringIO()
    # Where the comma is the decimal mark, Excel splits at semicolons.
    writer = csv.writer(text, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerow(
        [
            _("Place"),
            *(_("Player %(number)s") % {"number": number} for number in range(1, size + 1)),
            _("Victory points"),
            _("Match points"),
            *(_("Round %(number)s") % {"number": played.number} for played in report.rounds),
            _("Penalty in victory points"),
            _("Penalty in match points"),
            _("Notes"),
        ]
    )
    for row in report.rows:
        names = [_as_text(person.name) for person in row.entry.people]
        names += [""] * (size - len(names))
        note = pgettext("an entry", "Withdrawn") if row.entry.is_withdrawn else ""
        writer.writerow([row.place, *names, row.vp, row.mp, *row.by_round, *row.penalty, note])
    return text.getvalue().encode("utf-8-sig")  # Without the byte-order mark, Excel garbles accents.


def _as_text(name: str) -> str:
    """An apostrophe keeps a name from being read as a formula, a number or a date."""
    name = _FORMULA_AFTER_SEPARATOR.sub("'", name)
    return name if name[:1].isalpha() else f"'{name}"
