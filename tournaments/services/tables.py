"""A fixture's game: what a director can do to it, and the result that its end brings."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from buraco.rules.sides import SIDES, lead_of, other_side
from buraco.tournaments import victory_points
from common.errors import RefusedError
from games.models import Game, Move, Seat
from games.play.services import organising
from games.store import StoredGame
from tournaments.models import Fixture, Tournament
from tournaments.services import changes, log, rounds, seating


@dataclass(frozen=True)
class LockedTable:
    """A fixture with its game, if it has one. The caller decides who may act on it, and writes the log."""

    fixture: Fixture
    stored: StoredGame | None

    @classmethod
    def lock(cls, fixture_id: int) -> Self:
        """Lock the game and then the tournament, which is the order in which a game's last move locks them."""
        game_id = Fixture.objects.values_list("game", flat=True).get(id=fixture_id)
        stored = StoredGame.lock(game_id) if game_id else None
        return cls(rounds.lock_fixture(fixture_id), stored)

    @property
    def tournament(self) -> Tournament:
        return self.fixture.round.tournament

    def stop(self, now: datetime) -> None:
        """End the game, if one is running. The fixture is left with no result, for the caller to give it one."""
        if self.stored:
            organising.stop(self.stored, now)

    def seat_substitute(self, number: int, user: User, now: datetime) -> None:
        """Give the seat with this number to a person, or back to its own player if a computer has it."""
        stored = self._running()
        name = {"name": user.display_name}
        if not (user.is_member and seating.can_play(user, now)):
            raise RefusedError(_("%(name)s has no account that can play just now.") % name)
        elsewhere = user.seats.in_play().exclude(game=stored.game)
        if elsewhere.filter(game__fixture__round=self.fixture.round).exists():
            raise RefusedError(_("%(name)s is playing at another table.") % name)
        organising.give_to_person(stored, stored.seats[number], user, now)
        changes.publish(self.tournament)

    def seat_computer(self, number: int, now: datetime) -> None:
        stored = self._running()
        organising.give_to_computer(stored, stored.seats[number], now)
        changes.publish(self.tournament)

    def _running(self) -> StoredGame:
        if self.stored is None or self.stored.game.is_over:
            raise RefusedError(_("No game is being played at this table."))
        return self.stored


def count_game(stored: StoredGame, now: datetime) -> None:
    """Give a fixture the result of its game, which has just ended. Whoever stops a game gives the result instead."""
    game = stored.game
    fixture_id = Fixture.objects.filter(game=game).values_list("id", flat=True).first()
    if fixture_id is None or game.outcome == Game.Outcome.STOPPED:
        return
    fixture = rounds.lock_fixture(fixture_id)
    if fixture.is_over:
        return
    if game.outcome == Game.Outcome.PLAYED:
        rounds.save_result(fixture, now, scores=game.scores, cut_short=len(stored.deal_scores) < game.length)
    elif game.winner is None:
        rounds.save_result(fixture, now, absent=SIDES)
    else:
        _count_forfeit(fixture, stored, other_side(game.winner), now)


def _count_forfeit(fixture: Fixture, stored: StoredGame, side: int, now: datetime) -> None:
    """A side that leaves gives a walkover. If it is further behind than that, the score stands."""
    tournament = fixture.round.tournament
    winner = other_side(side)
    absent = SIDES if _never_came(stored.people(winner)) else (side,)
    for each in absent:
        log.write(tournament, "left", None, now, fixture=fixture, entry_id=fixture.entry_ids[each])
    totals = totals_as_they_stand(stored)
    if winner not in absent and is_better_than_a_walkover(tournament, lead_of(winner, totals)):
        rounds.save_result(fixture, now, scores=totals, cut_short=True)
    else:
        rounds.save_result(fixture, now, absent=absent)


def totals_as_they_stand(stored: StoredGame) -> list[int]:
    """With the deal in play scored as it is."""
    return list(rules.totals([*stored.deal_scores, rules.scores(stored.deal.state)]))


def is_better_than_a_walkover(tournament: Tournament, lead: int) -> bool:
    return (victory_points(lead, tournament.deals), lead) > (tournament.rest_vp, tournament.rest_mp)


def _never_came(people: list[Seat]) -> bool:
    """Whether each of them has missed a turn, and none has played one."""
    if not people or not all(seat.misses_in_a_row for seat in people):
        return False
    numbers = [seat.number for seat in people]
    return not Move.objects.filter(deal__game=people[0].game, seat__in=numbers, is_automatic=False).exists()
