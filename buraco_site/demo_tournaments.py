"""The demo's tournaments, one of each form and at different stages."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from random import Random
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from buraco.tournaments import System, rest_score
from games.rule_sets.chosen import ChosenRules
from tournaments.models import Director, Round, Season, Tournament
from tournaments.services import rounds

_DEALS = 3
_EVENING = [System.MITCHELL, System.MITCHELL, System.MITCHELL, System.DANISH]
_CLUB_PAIRS = 5
_SCORES = range(200, 2200, 5)


def fill(players: Sequence[User]) -> Iterator[tuple[str, str]]:
    """Make the first player a director. Yield what each tournament shows them, and its path."""
    me, king, queen, jack = players
    Director.objects.create(user=me)
    season = Season.objects.create(name=_("Demo season"), best=3, created_at=timezone.now())

    evening = _create(me, _("Demo evening"), Tournament.Form.EVENING, entry_size=2, clock="live", season=season)
    _enter(evening, king, queen)
    _enter(evening, jack)
    yield _("A tournament that is taking entries"), evening.get_absolute_url()

    terms = {"systems": [System.ROUND_ROBIN], "clock": "3d", "round_time": timedelta(days=28)}
    league = _create(me, _("Demo league"), Tournament.Form.LEAGUE, entry_size=1, season=season, **terms)
    for user in players:
        _enter(league, user)
    rounds.start_round(league.id, 1, me, timezone.now())
    yield _("A league in its first round"), league.get_absolute_url()

    clubhouse = _create(me, _("Demo club night"), Tournament.Form.CLUBHOUSE, entry_size=2, season=season)
    _enter(clubhouse, me, king)
    for pair in range(1, _CLUB_PAIRS + 1):
        _enter(clubhouse, f"Demo North {pair}", f"Demo South {pair}")
    for number in range(1, len(_EVENING) + 1):
        _score(rounds.start_round(clubhouse.id, number, me, timezone.now()))
    yield _("A finished evening in the clubhouse"), clubhouse.get_absolute_url()
    yield _("A season"), season.get_absolute_url()


def _create(director: User, name: str, form: Tournament.Form, **terms: Any) -> Tournament:
    rest = rest_score(_DEALS)
    usual = {"systems": _EVENING, "round_time": timedelta(minutes=45)}
    return Tournament.objects.create(
        name=name,
        form=form,
        deals=_DEALS,
        rest_vp=rest.vp,
        rest_mp=rest.mp,
        created_by=director,
        created_at=timezone.now(),
        **ChosenRules(rules.RULE_SETS["italiano"].mode).columns,
        **usual | terms,
    )


def _enter(tournament: Tournament, *people: User | str) -> None:
    entry = tournament.entries.create()
    for person in people:
        who = {"name": person} if isinstance(person, str) else {"user": person}
        entry.players.create(tournament=tournament, **who)


def _score(played: Round) -> None:
    chance = Random(played.number)
    for fixture_id in played.fixtures.values_list("id", flat=True):
        rounds.save_result(rounds.lock_fixture(fixture_id), timezone.now(), scores=chance.sample(_SCORES, 2))
