"""Opening a league's round: its same-cards matches, its notices and its reminder."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import QuerySet

from accounts.inbox.kinds import NoticeKind
from accounts.inbox.services import notify
from common import locks
from games.matches.models import Match
from games.matches.services import organising
from games.rule_sets.chosen import rules_of
from tournaments import league_notices
from tournaments.models import Board, Fixture, Player, Round, Tournament
from tournaments.services import seating

# Those who have yet to finish are reminded when this share of the round has passed.
REMINDER_SHARE = 0.75


def open_fixtures(played: Round, fixtures: Sequence[Fixture], now: datetime) -> None:
    """Deal, and tell the players. The caller publishes."""
    for fixture in fixtures:
        if played.tournament.has_same_cards:
            _open_boards(fixture, now)
        else:
            seating.open_table(fixture, now)
    tell(fixtures, league_notices.ROUND_BEGUN, now)
    book_reminder(played, now)


def book_reminder(played: Round, now: datetime) -> None:
    """Wake the tournament for the round's reminder, unless its time has passed. The caller publishes."""
    moment = played.started_at + (played.deadline - played.started_at) * REMINDER_SHARE
    if moment > now:
        played.tournament.wake_at = moment


def tell(fixtures: Sequence[Fixture], kind: NoticeKind, now: datetime) -> None:
    for fixture in fixtures:
        notify(_user_ids(Player.objects.filter(entry__in=fixture.entry_ids)), kind, fixture.id, now)


def tell_of_the_end(tournament: Tournament, now: datetime) -> None:
    notify(_user_ids(tournament.players.exclude(entry__number=None)), league_notices.OVER, tournament.id, now)


def lock_matches(fixtures: QuerySet[Fixture]) -> list[Match]:
    """The fixtures' running matches. Lock them before the tournament, as a match's last move does."""
    ids = Board.objects.filter(fixture__in=fixtures).values("match")
    return locks.lock(Match.objects.filter(id__in=ids, finished_at=None).order_by("id"))


def _user_ids(players: QuerySet[Player]) -> list[int]:
    return list(players.filter(user__is_active=True).values_list("user", flat=True))


def _open_boards(fixture: Fixture, now: datetime) -> None:
    """Each player meets their opposite number on a deck of their own, so that partners have nothing to tell."""
    tournament = fixture.round.tournament
    players = Player.objects.select_related("user")
    sides = [players.filter(entry=entry_id) for entry_id in fixture.entry_ids]
    for rivals in zip(*sides, strict=True):
        match = Match(length=tournament.deals, **rules_of(tournament).columns)
        organising.arrange(match, [player.user for player in rivals if player.user], fixture.round.deadline, now)
        Board.objects.create(fixture=fixture, match=match)
