"""What would become of each row of a list."""

from collections import defaultdict
from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import lookalikes, names
from accounts.models import User
from moderation.enrolment.lists import MemberList, Row

_EXAMPLES = 2


class Fate(NamedTuple):
    line: int
    text: str
    """The name, or else what the row holds."""
    obstacle: str = ""
    """Why it makes no member. It is empty if it makes one."""
    is_fault: bool = False
    """Whether someone is being left out, which is not so of a heading."""


# The names to be added, grouped so that each new one is compared only with those that could pass for it.
_Added = defaultdict[str, list[Fate]]


class Column(NamedTuple):
    number: int
    heading: str
    examples: str
    is_chosen: bool


class Preview:
    """A list read with the columns that were ticked, or else with the likely ones."""

    def __init__(self, members: MemberList, ticked: Collection[str] = (), ticked_in_layout: str = "") -> None:
        self._members = members
        self.layout = _digest([members.headings and members.headings.cells, members.columns])
        if ticked_in_layout != self.layout:  # The ticks were for another list's columns.
            ticked = ()
        self._chosen = [column for column in members.columns if str(column) in ticked] or members.likely_columns()
        self.fates = _fates_of(members, self._chosen)

    @property
    def names(self) -> list[str]:
        return [fate.text for fate in self.fates if not fate.obstacle]

    @property
    def left_out(self) -> int:
        return sum(fate.is_fault for fate in self.fates)

    @property
    def digest(self) -> str:
        """The page sends it back, so that nobody is added who was not shown."""
        return _digest(self.names)

    @property
    def columns(self) -> list[Column]:
        headings = self._members.headings
        columns = []
        for number in self._members.columns:
            cells = [row.cell(number) for row in self._members.rows if row.cell(number)]
            heading = headings.cell(number) if headings else ""
            columns.append(Column(number, heading, ", ".join(cells[:_EXAMPLES]), number in self._chosen))
        return columns


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()


def _fates_of(members: MemberList, columns: Collection[int]) -> list[Fate]:
    fates = [Fate(row.line, str(row), _("Skipped: it is above the headings.")) for row in members.titles]
    if members.headings:
        fates.append(Fate(members.headings.line, str(members.headings), _("Skipped: the headings.")))
    added: _Added = defaultdict(list)
    for row in members.rows:
        fate = _fate_of(members, row, columns, added)
        fates.append(fate)
        if not fate.obstacle:
            for key in _keys_of(fate.text):
                added[key].append(fate)
    return fates


def _fate_of(members: MemberList, row: Row, columns: Collection[int], added: _Added) -> Fate:
    if members.is_heading_or_total(row):
        return Fate(row.line, str(row), _("Skipped: a heading or a total."))
    name = members.name_in(row, columns)
    if not any(map(str.isalpha, name)):
        return Fate(row.line, str(row), _("This row has no name."), is_fault=True)
    obstacle = _obstacle_on_site(name) or _obstacle_in_list(name, added)
    return Fate(row.line, name, obstacle, is_fault=bool(obstacle))


def _obstacle_on_site(name: str) -> str:
    if member := User.objects.spelled_like(name).first():
        return _("%(name)s already has an account. If this is someone else, add a surname.") % {"name": member}
    try:
        User.objects.clean_new_name(name)
    except ValidationError as error:
        return error.messages[0]
    return ""


def _obstacle_in_list(name: str, added: _Added) -> str:
    for other in (each for key in _keys_of(name) for each in added[key]):
        if _are_confusable(name, other.text):
            message = _("Line %(line)s already has %(name)s. If this is someone else, add a surname.")
            return message % {"line": other.line, "name": other.text}
    return ""


def _are_confusable(one: str, other: str) -> bool:
    return names.plain_key_of(one) == names.plain_key_of(other) or lookalikes.look_alike(one, other)


def _keys_of(name: str) -> tuple[str, str]:
    return names.plain_key_of(name), lookalikes.outline(name)
