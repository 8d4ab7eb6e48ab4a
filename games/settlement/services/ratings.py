"""Skill ratings, by openskill's Plackett-Luce model, which rates each member of a pair."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from games.models import Game, Rating, RatingChange, Seat

_MODEL = PlackettLuce()


def rate(game: Game, seats: Sequence[Seat]) -> None:
    """For a game whose winner has just been set. One that began with a computer in any seat is not rated."""
    user_ids = [seat.user_id for seat in seats if seat.user_id]
    if len(user_ids) < len(seats):
        return
    ratings = _lock(user_ids)
    sides = [[ratings[user_id] for user_id in user_ids[side::2]] for side in (0, 1)]
    # Whoever left has lost, whatever their partner went on to do.
    changes = [_change(game, sides, seat, 1 - seat.side if seat.left_at else game.winner) for seat in seats]
    _apply(ratings, RatingChange.objects.bulk_create(changes), 1)


def take_back(game: Game) -> None:
    """Later games keep what they added."""
    changes = list(game.rating_changes.all())
    _apply(_lock([change.user_id for change in changes]), changes, -1)
    game.rating_changes.all().delete()


def _lock(user_ids: Sequence[int]) -> dict[int, Rating]:
    """After any wallets, and by ascending id."""
    Rating.objects.bulk_create((Rating(user_id=user_id) for user_id in sorted(user_ids)), ignore_conflicts=True)
    return {
        each.user_id: each for each in Rating.objects.select_for_update().filter(user__in=user_ids).order_by("user")
    }


def _change(game: Game, sides: list[list[Rating]], seat: Seat, winner: int | None) -> RatingChange:
    teams = [[_MODEL.rating(rating.mu, rating.sigma) for rating in side] for side in sides]
    ranks = [float(winner not in (None, side)) for side in (0, 1)]
    before = sides[seat.side][seat.number // 2]
    after = _MODEL.rate(teams, ranks=ranks)[seat.side][seat.number // 2]
    return RatingChange(game=game, user_id=before.user_id, mu=after.mu - before.mu, sigma=after.sigma - before.sigma)


def _apply(ratings: dict[int, Rating], changes: Sequence[RatingChange], sign: int) -> None:
    for change in changes:
        rating = ratings[change.user_id]
        rating.mu += sign * change.mu
        rating.sigma += sign * change.sigma
        rating.games += sign
    Rating.objects.bulk_update(ratings.values(), ["mu", "sigma", "games"])
