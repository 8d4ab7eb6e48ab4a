"""The entry that comes during the first round, and takes the phantom's place."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import RefusedError
from tournaments import selectors
from tournaments.models import Entry, Fixture, Player, Tournament
from tournaments.name_lists import Line
from tournaments.permissions import check_director
from tournaments.services import changes, line_up, log, people, rounds


@transaction.atomic
def add(tournament_id: UUID, director: User, line: Line, reason: str, now: datetime) -> Entry:
    """Seat the new entry against the one that was resting, which loses what its rest was worth."""
    check_director(director)
    tournament = changes.lock(tournament_id)
    named = people.named_in(tournament, line, now)
    drawn = tournament.players.exclude(entry__number=None).select_related("user", "entry")
    playing = {people.key_of(player): player for player in drawn}
    if repeated := _late_entry_of(tournament, named, playing):
        return repeated
    fixture = _phantoms_fixture(tournament)
    _check_can_enter(tournament, named, playing)
    fixture.second = _enter(tournament, named)
    fixture.absent = []
    fixture.finished_at = None
    fixture.save()
    log.write(tournament, "late-entry", director, now, entry=fixture.second, fixture=fixture, reason=reason)
    line_up.refresh_home(player.user_id for player in named)
    rounds.open_fixtures(fixture.round, [fixture], now)
    return fixture.second


def why_not(tournament: Tournament) -> str:
    """Why no late entry can be added now. It is empty if one can."""
    try:
        _phantoms_fixture(tournament)
    except RefusedError as refusal:
        return str(refusal)
    return ""


def _phantoms_fixture(tournament: Tournament) -> Fixture:
    if fixture := selectors.phantoms_fixture(tournament):
        fixture.round.tournament = tournament
        return fixture
    if tournament.is_running and tournament.rounds.filter(number=1, finished_at=None).exists():
        raise RefusedError(_("Every table is full. A late entry can only sit opposite an entry that is resting."))
    raise RefusedError(_("A late entry can only be added during the first round."))


def _late_entry_of(tournament: Tournament, named: list[Player], playing: dict[str, Player]) -> Entry | None:
    """The entry that an earlier press of the button made."""
    entry_ids = {playing[key].entry_id if key in playing else None for key in map(people.key_of, named)}
    line = tournament.log.filter(kind="late-entry").first()
    return line.entry if line and entry_ids == {line.entry_id} else None


def _check_can_enter(tournament: Tournament, named: list[Player], playing: dict[str, Player]) -> None:
    if not named:
        raise RefusedError(_("There are no names in that list."))
    if len(named) < tournament.entry_size:
        raise RefusedError(_("A late entry needs both partners. Put “&” between their names."))
    for person in named:
        if people.key_of(person) in playing:
            raise RefusedError(_("%(name)s is already playing in this tournament.") % {"name": person.display_name})


def _enter(tournament: Tournament, named: list[Player]) -> Entry:
    """Those who were left out at the start give up the entries that they had."""
    keys = set(map(people.key_of, named))
    for left_out in tournament.players.filter(entry__number=None).select_related("user"):
        if people.key_of(left_out) in keys:
            left_out.delete()
    tournament.entries.filter(players=None).delete()
    entry = tournament.entries.create(number=tournament.entries.exclude(number=None).count())
    for person in named:
        person.entry = entry
        person.save()
    return entry
