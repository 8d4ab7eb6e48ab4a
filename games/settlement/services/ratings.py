"""Skill ratings, by openskill's Plackett-Luce model, which rates each member of a pair."""

from collections.abc import Sequence
from typing import cast

from openskill.models import PlackettLuce

from buraco.rules.sides import SIDES, of_side, other_side
from games.models import Game, Rating, RatingChange, Seat

_MODEL = PlackettLuce()


def rate(seats: Sequence[Seat]) -> None:
    """Change each player's rating by the game's result. Every seat must have a user.

    A game that was called off has no result, except for those who had left it.
    """
    rated = [seat for seat in seats if seat.game.has_result or seat.left_at]
    if not rated:
        return
    user_ids = [cast("int", seat.user_id) for seat in seats]
    ratings = _lock(user_ids)
    by_seat = [ratings[user_id] for user_id in user_ids]
    teams = [of_side(by_seat, side) for side in SIDES]
    changes = [_change_for(seat, by_seat[seat.number], teams) for seat in rated]
    _apply(ratings, RatingChange.objects.bulk_create(changes), sign=1)


def take_back(game: Game) -> None:
    """Subtract what this game added. Later games keep what they added."""
    changes = list(game.rating_changes.all())
    ratings = _lock([change.user_id for change in changes])
    _apply(ratings, changes, sign=-1)
    game.rating_changes.all().delete()


def _lock(user_ids: Sequence[int]) -> dict[int, Rating]:
    """Lock the users' ratings by ascending id, so that two games cannot deadlock. A newcomer's is created."""
    Rating.objects.bulk_create((Rating(user_id=user_id) for user_id in sorted(user_ids)), ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(user__in=user_ids).order_by("user")
    return {rating.user_id: rating for rating in locked}


def _change_for(seat: Seat, before: Rating, teams: list[list[Rating]]) -> RatingChange:
    # Whoever left has lost, whatever their partner went on to do.
    winner = other_side(seat.side) if seat.left_at else seat.game.winner
    # The lower rank is the better one, and equal ranks are a draw.
    ranks = [0.0 if winner in (None, side) else 1.0 for side in SIDES]
    estimates = [[_MODEL.rating(rating.mu, rating.sigma) for rating in team] for team in teams]
    team_after = _MODEL.rate(estimates, ranks=ranks)[seat.side]
    after = team_after[teams[seat.side].index(before)]
    return RatingChange(
        game=seat.game,
        user_id=before.user_id,
        mu=after.mu - before.mu,
        sigma=after.sigma - before.sigma,
    )


def _apply(ratings: dict[int, Rating], changes: Sequence[RatingChange], *, sign: int) -> None:
    for change in changes:
        rating = ratings[change.user_id]
        rating.mu += sign * change.mu
        rating.sigma += sign * change.sigma
        rating.games += sign
    Rating.objects.bulk_update(ratings.values(), ["mu", "sigma", "games"])
