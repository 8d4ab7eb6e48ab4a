"""What a director does to the list of entries before the start."""

from collections.abc import Sequence
from datetime import datetime
from secrets import SystemRandom
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import RefusedError
from tournaments import entry_notices, selectors
from tournaments.models import Player, Tournament
from tournaments.name_lists import Line
from tournaments.permissions import check_director
from tournaments.services import changes, line_up, people

_MOST_PROBLEMS = 10


class ListRefusedError(RefusedError):
    """Some lines of a list cannot be entered, and so none was."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems


@transaction.atomic
def enter_list(
    tournament_id: UUID, director: User, lines: Sequence[Line], now: datetime, *, finds_members: bool = True
) -> int:
    """Enter every line or none, and return how many were new. A line that is already entered is passed over."""
    tournament = _lock(tournament_id, director)
    players = tournament.players.filter(has_accepted=True).select_related("user", "entry")
    entered = {people.key_of(player): player for player in players}
    listed: set[str] = set()
    problems: list[str] = []
    new_lines = 0
    for line in lines:
        try:
            named = people.named_in(tournament, line, now, finds_members=finds_members)
            _check_first_mention(named, listed)
            new_lines += _enter_together(tournament, named, entered, now)
        except RefusedError as refusal:
            problems.append(_("Line %(number)s: %(problem)s") % {"number": line.number, "problem": refusal})
        if len(problems) == _MOST_PROBLEMS:
            break
    if problems:
        raise ListRefusedError(problems)
    changes.publish(tournament)
    return new_lines


@transaction.atomic
def pair_up(tournament_id: UUID, director: User, player_ids: Sequence[int], now: datetime) -> None:
    """Make a pair of two who are looking for a partner."""
    tournament = _lock(tournament_id, director)
    try:
        first, second = tournament.players.filter(id__in=player_ids, has_accepted=True)
    except ValueError:
        raise RefusedError(_("Choose two of those who are looking for a partner.")) from None
    _pair(tournament, first, second, now)
    changes.publish(tournament)


@transaction.atomic
def pair_by_lot(tournament_id: UUID, director: User, now: datetime) -> None:
    """Pair up all who are looking. With an odd count, one is left over."""
    tournament = _lock(tournament_id, director)
    looking = selectors.looking(tournament)
    SystemRandom().shuffle(looking)
    for first, second in zip(looking[::2], looking[1::2], strict=False):
        _pair(tournament, first, second, now)
    changes.publish(tournament)


@transaction.atomic
def remove(tournament_id: UUID, director: User, entry_id: int, now: datetime, *, only_absent: bool = False) -> str:
    """Remove an entry's players, or only those who have not checked in. Return their names, if there were any."""
    tournament = _lock(tournament_id, director)
    players = tournament.players.filter(entry=entry_id, has_accepted=True)
    removed = list(players.filter(is_checked_in=False) if only_absent else players)
    for player in removed:
        line_up.remove(tournament, player, now)
    line_up.tell(tournament, [player.user_id for player in removed], now)
    changes.publish(tournament)
    return " & ".join(player.display_name for player in removed)


@transaction.atomic
def open_check_in(tournament_id: UUID, director: User, now: datetime) -> None:
    """From now on, only those who check in will play. A director who opens it is there, and is checked in."""
    tournament = _lock(tournament_id, director)
    if not tournament.is_evening:
        raise RefusedError(_("Only an online evening has a check-in."))
    if tournament.stage != Tournament.Stage.CHECK_IN:
        tournament.stage = Tournament.Stage.CHECK_IN
        tournament.players.filter(user=director, has_accepted=True).update(is_checked_in=True)
        line_up.tell(tournament, selectors.entered_user_ids(tournament), now, entry_notices.CHECK_IN)
        changes.publish(tournament)


@transaction.atomic
def cancel_check_in(tournament_id: UUID, director: User) -> None:
    """For one that was opened too early. Everyone checks in afresh when it opens again."""
    tournament = _lock(tournament_id, director)
    tournament.stage = Tournament.Stage.ENTERING
    tournament.players.update(is_checked_in=False)
    line_up.refresh_home(selectors.entered_user_ids(tournament))
    changes.publish(tournament)


@transaction.atomic
def check_in(tournament_id: UUID, director: User, entry_id: int, *, is_here: bool) -> None:
    """Check an entry's players in, or out again."""
    tournament = _lock(tournament_id, director)
    if tournament.stage != Tournament.Stage.CHECK_IN:
        raise RefusedError(_("Check-in is not open."))
    players = tournament.players.filter(entry=entry_id, has_accepted=True)
    players.update(is_checked_in=is_here)
    line_up.refresh_home(players.values_list("user", flat=True))
    changes.publish(tournament)


def _lock(tournament_id: UUID, director: User) -> Tournament:
    check_director(director)
    return line_up.lock_before_start(tournament_id)


def _check_first_mention(named: list[Player], listed: set[str]) -> None:
    for person in named:
        if people.key_of(person) in listed:
            message = _("%(name)s is in the list twice. If these are two people, tell them apart with an initial.")
            raise RefusedError(message % {"name": person.display_name})
        listed.add(people.key_of(person))


def _enter_together(tournament: Tournament, named: list[Player], entered: dict[str, Player], now: datetime) -> bool:
    """Return whether anything changed. Whoever a director enters during check-in is taken to be there."""
    players = [entered.get(people.key_of(person), person) for person in named]
    newcomers = [player for player in players if player.pk is None]
    if not newcomers and len({player.entry_id for player in players}) == 1:
        return False
    for newcomer in newcomers:
        newcomer.is_checked_in = tournament.stage == Tournament.Stage.CHECK_IN
        line_up.add(tournament, newcomer)
    if len(players) > 1:
        line_up.pair(tournament, *players)
    line_up.tell(tournament, [player.user_id for player in players], now)
    return True


def _pair(tournament: Tournament, first: Player, second: Player, now: datetime) -> None:
    line_up.pair(tournament, first, second)
    line_up.tell(tournament, [first.user_id, second.user_id], now)
