"""Reads the names in a pasted list or a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from accounts import names
from common.errors import RefusedError

MOST_ROWS = 300
MOST_COLUMNS = 100

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # What spreadsheets save in the site's languages.
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DELIMITERS = "\t;,|"
_EXCELS_HINT = re.compile(r"\A\"?sep=.\"?$", re.MULTILINE | re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_SPACES_AFTER_QUOTE = re.compile(rf'" +(?=[{_DELIMITERS}]|$)', re.MULTILINE)
_QUOTED_NAME_WITH_ADDRESS = re.compile(r'"([^",;\n]*)" *<[^<>]*@[^<>]*>')  # As a mail program copies it.
_BULLET = re.compile(r"^(?:\d+\s*[.)]\s*|\d+\s+[-–]\s+|[-–—*•·]\s*)(?=[^\W\d])")
_BRACKETED_ADDRESS = re.compile(r"\s*<[^<>]*@[^<>]*>")
# An address or a phone number after a name, as in "Ana - ana@example.org" or "Ana (11) 91234-5678".
_CONTACT_AFTER = re.compile(r"(?: [-–—]|:)? (?:[^ @]+@[^ @]+|[+(]{0,2}\d(?:[ ().-]{0,2}\d){6,14}\)?)$")

# Headings, in the site's languages, without accents or spaces. A nickname is preferred, since it is what players use.
_NICKNAMES = ("nickname", "username", "displayname", "soprannome", "apodo")
_NAMES = (
    *("name", "names", "fullname", "firstname", "givenname", "membername", "playername"),
    *("nome", "nomes", "nomecompleto", "primeironome", "nomedojogador", "nomedosocio"),
    *("nomi", "nominativo", "nomeecognome", "cognomeenome"),
    *("nombre", "nombres", "nombrecompleto", "nombreyapellido", "nombreyapellidos"),
)
_PEOPLE = (
    *("player", "players", "member", "members", "jogador", "jogadores", "membro", "membros", "socio", "socios"),
    *("associado", "giocatore", "giocatori", "soci", "jugador", "jugadores", "miembro", "miembros"),
)
_SURNAMES = ("surname", "lastname", "familyname", "sobrenome", "apelido", "cognome", "apellido", "apellidos")
_CONTACTS = ("email", "phone", "telefone", "celular", "telefono", "correo")
_TOTALS = ("total", "totale", "totals")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def __str__(self) -> str:
        return ", ".join(cell for cell in self.cells if cell)


@dataclass(frozen=True)
class MemberList:
    titles: list[Row]
    """The rows above the headings."""
    headings: Row | None
    rows: list[Row]

    @property
    def columns(self) -> list[int]:
        """Those in which some row has what could be a name."""
        width = max((len(row.cells) for row in self.rows), default=0)
        return [column for column in range(width) if any(_could_be_name(row.cell(column)) for row in self.rows)]

    def likely_columns(self) -> list[int]:
        """Those that the headings call the name, or else the first that has names in most rows."""
        for column in self._headed(_NICKNAMES):
            if all(row.cell(column) for row in self.rows):
                return [column]
        if headed := (self._headed(_NAMES) or self._headed(_PEOPLE))[:1] + self._headed(_SURNAMES)[:1]:
            return headed
        for column in self.columns:
            if 2 * sum(_could_be_name(row.cell(column)) for row in self.rows) > len(self.rows):
                return [column]
        return self.columns[:1]

    def name_in(self, row: Row, columns: Collection[int]) -> str:
        """The chosen cells, from left to right, except that a surname comes last."""
        surnames = self._headed(_SURNAMES)
        ordered = sorted(columns, key=lambda column: (column in surnames, column))
        joined = " ".join(row.cell(column) for column in ordered).strip()
        return names.tidy(_without_contacts(_BULLET.sub("", joined)))

    def is_heading_or_total(self, row: Row) -> bool:
        """A printout repeats its headings on each page, and may end with a sum."""
        first = next(cell for cell in row.cells if cell)
        return _key(first) in _TOTALS or (self.headings is not None and row.cells == self.headings.cells)

    def _headed(self, words: Sequence[str]) -> list[int]:
        headings = self.headings
        return [column for column in self.columns if headings and _key(headings.cell(column)) in words]


def decode(data: bytes) -> str:
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise RefusedError(_("That is a workbook. Save it as CSV, or copy its cells and paste them here."))
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf")).best()
    if match is None or "\0" in str(match):
        raise RefusedError(_("That file is not text. Save the list as CSV, or paste it here."))
    return str(match)


def read(text: str) -> MemberList:
    rows = _rows_of(text)
    if len(rows) == 1 and _place_of_headings(rows) is None:  # Such as "Ana, Bruno, Carla".
        rows = [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
    if len(rows) > MOST_ROWS:
        message = _("A list has at most %(most)s rows, and this one has %(count)s. Add it in parts.")
        raise RefusedError(message % {"most": MOST_ROWS, "count": len(rows)})
    if any(any(row.cells[MOST_COLUMNS:]) for row in rows):
        raise RefusedError(_("A list has at most %(most)s columns. Copy just the names.") % {"most": MOST_COLUMNS})
    place = _place_of_headings(rows)
    if place is None:
        return MemberList([], None, rows)
    return MemberList(rows[:place], rows[place], rows[place + 1 :])


def _rows_of(text: str) -> list[Row]:
    """The rows that are not empty, each with the number of the line on which it begins."""
    text = _EXCELS_HINT.sub("", "\n".join(text.removeprefix("\ufeff").splitlines()))
    text = _QUOTED_NAME_WITH_ADDRESS.sub(r"\1", text)
    text = _SPACES_AFTER_QUOTE.sub('"', text)
    reader = csv.reader(io.StringIO(text), delimiter=_delimiter_of(text), skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for record in reader:
            cells = [" ".join(cell.split()) for cell in record]
            if any(cells):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:  # Read leniently, an open quotation mark would join all the names after it into one.
        message = _("Line %(line)s has a quotation mark out of place. Remove it, and try again.")
        raise RefusedError(message % {"line": line}) from None
    return rows


def _delimiter_of(text: str) -> str:
    """The one on the most lines. csv.Sniffer would split a single column of names at a letter."""
    lines = _QUOTED.sub("", text).splitlines()
    return max(_DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))


def _place_of_headings(rows: Sequence[Row]) -> int | None:
    """The first row that names a column of names, or else one of people or their contacts.

    A word such as "Member" may also be a title, or someone's role. Only titles can come before headings.
    """
    if named := _places_with(rows, (*_NICKNAMES, *_NAMES, *_SURNAMES)):
        return named[0]
    places = _places_with(rows, (*_PEOPLE, *_CONTACTS))
    if places and all(map(_is_title, rows[: places[-1]])):
        return places[-1]
    return None


def _places_with(rows: Sequence[Row], words: Sequence[str]) -> list[int]:
    return [place for place, row in enumerate(rows) if any(_key(cell) in words for cell in row.cells)]


def _is_title(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, names.plain_key_of(heading)))


def _without_contacts(text: str) -> str:
    return _CONTACT_AFTER.sub("", _BRACKETED_ADDRESS.sub("", text))


def _could_be_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in _without_contacts(cell)
