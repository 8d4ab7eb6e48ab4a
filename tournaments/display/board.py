"""What every visitor sees alike: the entries, the standings and the tables of a round.

A whole club's phones ask for it in the same second, so it is worked out once for each version, as plain values.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.core.cache import caches
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.shop.templatetags.looks import picture
from games.display.numbers import points, signed
from tournaments import selectors
from tournaments.models import Entry, Fixture, Player, Round, Tournament
from tournaments.results import StoredTournament

# A player's new name or face gives a tournament no new version, and shows after this long.
_KEPT_SECONDS = 20
_MEDALS = 3


def face_of(player: Player) -> SafeString:
    if player.user:
        return picture(player.user)
    return format_html('<span class="portrait initial" aria-hidden="true">{}</span>', player.name[:1].upper())


class Person(NamedTuple):
    user_id: int | None
    name: str
    face: SafeString
    is_checked_in: bool

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.user_id, player.display_name, face_of(player), player.is_checked_in)


@dataclass(frozen=True)
class ShownEntry:
    id: int
    people: list[Person]
    name: str
    faces: SafeString
    url: str
    is_withdrawn: bool

    @classmethod
    def of(cls, entry: Entry) -> Self:
        people = [Person.of(player) for player in selectors.members_of(entry)]
        faces = format_html_join("", "{}", [(person.face,) for person in people])
        return cls(
            id=entry.id,
            people=people,
            name=" & ".join(person.name for person in people),
            faces=format_html('<span class="entry-faces">{}</span>', faces),
            url=reverse("tournaments:entry", args=[entry.tournament_id, entry.id]),
            is_withdrawn=entry.is_withdrawn,
        )

    @property
    def is_checked_in(self) -> bool:
        return all(person.is_checked_in for person in self.people)

    @property
    def absentees(self) -> str:
        return " & ".join(person.name for person in self.people if not person.is_checked_in)

    def name_for(self, user_id: int | None) -> str:
        """As one of its own players reads it: “You & Bia”."""
        partners = [person.name for person in self.people if person.user_id != user_id]
        return " & ".join([_("You"), *partners]) if user_id and len(partners) < len(self.people) else self.name


class Row(NamedTuple):
    """A line of the standings."""

    place: int
    entry: ShownEntry
    vp: str
    mp: str
    last: str
    """The victory points from the latest round that has any result."""
    has_medal: bool
    is_level: bool
    """Another entry has the same victory points."""


class Side(NamedTuple):
    entry: ShownEntry
    total: str
    """Its score, or a word in place of one."""
    vp: str
    mp: str


class ShownFixture(NamedTuple):
    id: int
    round_number: int
    table: int
    sides: list[Side]
    is_over: bool
    sheet_url: str
    game_url: str
    """Of a game that is still running."""

    @property
    def entry_ids(self) -> list[int]:
        return [side.entry.id for side in self.sides]

    @property
    def is_rest(self) -> bool:
        return len(self.sides) == 1


@dataclass(frozen=True)
class Board:
    entries: dict[int, ShownEntry]
    """By id. After the start, only those that were drawn."""
    standings: list[Row]
    has_results: bool
    """Until it has, the order of the standings is only the lot's."""
    round: Round | None
    """The latest."""
    fixtures: list[ShownFixture]
    """That round's."""

    @property
    def playing(self) -> list[ShownFixture]:
        return [fixture for fixture in self.fixtures if not fixture.is_over]

    def row_of(self, entry_id: int | None) -> Row | None:
        return next((row for row in self.standings if row.entry.id == entry_id), None)

    def fixture_of(self, entry_id: int | None) -> ShownFixture | None:
        return next((fixture for fixture in self.fixtures if entry_id in fixture.entry_ids), None)


def board_of(tournament: Tournament) -> Board:
    cache = caches["template_fragments"]
    key = f"board/{tournament.id}/{tournament.version}/{get_language()}"
    board: Board | None = cache.get(key)
    if board is None:
        board = _read(tournament)
        cache.set(key, board, _KEPT_SECONDS)
    return board


def shown_entries(stored: StoredTournament) -> dict[int, ShownEntry]:
    return {entry.id: ShownEntry.of(entry) for entry in stored.entries}


def shown_fixture(stored: StoredTournament, entries: dict[int, ShownEntry], fixture: Fixture) -> ShownFixture:
    scores = stored.scores.get(fixture.id, {})
    sides = []
    for side, entry_id in enumerate(fixture.entry_ids):
        score = scores.get(stored.numbers[entry_id])
        vp, mp = (points(score.vp), signed(score.mp)) if score else ("", "")
        sides.append(Side(entries[entry_id], _total(fixture, side), vp, mp))
    is_running = fixture.game_id and not fixture.is_over
    game_url = reverse("games:table", args=[fixture.game_id]) if is_running else ""
    sheet_url = reverse("tournaments:sheet", args=[stored.tournament.id, fixture.id])
    return ShownFixture(fixture.id, fixture.round.number, fixture.table, sides, fixture.is_over, sheet_url, game_url)


def _read(tournament: Tournament) -> Board:
    stored = None if tournament.is_before_start else StoredTournament.read(tournament)
    if not (stored and stored.rounds):
        entries = {entry.id: ShownEntry.of(entry) for entry in selectors.entries_of(tournament)}
        return Board(entries, standings=[], has_results=False, round=None, fixtures=[])
    entries = shown_entries(stored)
    latest = stored.rounds[-1]
    has_results = _has_results(stored)
    return Board(
        entries,
        standings=_standings(stored, entries, has_results=has_results),
        has_results=has_results,
        round=tournament.rounds.get(id=latest.id),  # A copy with no rows attached, which the cache would keep too.
        fixtures=[shown_fixture(stored, entries, fixture) for fixture in latest.fixtures.all()],
    )


def _has_results(stored: StoredTournament) -> bool:
    """A rest is scored as its round starts, and does not make a leader by itself."""
    return any(len(scores) > 1 for scores in stored.scores.values())


def _standings(stored: StoredTournament, entries: dict[int, ShownEntry], *, has_results: bool) -> list[Row]:
    last = _last_victory_points(stored)
    with_vp = Counter(standing.vp for standing in stored.standings)
    return [
        Row(
            place,
            entries[stored.entries[standing.entry].id],
            points(standing.vp),
            signed(standing.mp),
            last=signed(last[standing.entry]) if standing.entry in last else "",
            has_medal=has_results and place <= _MEDALS,
            is_level=has_results and with_vp[standing.vp] > 1,
        )
        for place, standing in enumerate(stored.standings, 1)
    ]


def _last_victory_points(stored: StoredTournament) -> dict[int, int]:
    """By entry number."""
    for played in reversed(stored.rounds):
        scored = [stored.scores[fixture.id] for fixture in played.fixtures.all() if fixture.id in stored.scores]
        if any(len(scores) > 1 for scores in scored):
            return {number: score.vp for scores in scored for number, score in scores.items()}
    return {}


def _total(fixture: Fixture, side: int) -> str:
    if side in fixture.absent:
        return _("Absent")
    if fixture.is_rest:
        return _("Rest")
    if fixture.absent:
        return _("Walkover")
    if fixture.scores and fixture.round.deck_id and not fixture.round.is_over:
        return _("Played")  # A score would tell those who are still playing what the same cards are worth.
    return points(fixture.scores[side]) if fixture.scores else ""
