"""Finished deals as records, each with its shuffle. Whatever shows a deck asks here first."""

from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from buraco import rules
from games import store
from games.models import Deal, Game, Pledge


def day_of(moment: datetime) -> date:
    """In UTC, so that everyone has the same daily deal at the same time."""
    return moment.astimezone(UTC).date()


def is_sealed(game: Game, now: datetime) -> bool:
    """Others have yet to play the same deck."""
    return game.day is not None and game.day >= day_of(now)


def has_hints(game: Game, now: datetime) -> bool:
    return game.is_practice and not is_sealed(game, now)


def open_deals(game: Game, now: datetime) -> list[Deal]:
    return [] if is_sealed(game, now) else list(game.deals.exclude(ending=""))


def pledge_of(game: Game) -> Pledge | None:
    """None for a game whose deck was copied from another."""
    return getattr(game, "pledge", None)


def record_of(deal: Deal) -> rules.Record:
    pledge = pledge_of(deal.game)
    return replace(store.record_of(deal), shuffle=pledge.shuffle(deal.number) if pledge else None)


def records_of(game: Game, now: datetime) -> list[dict[str, Any]]:
    """As JSON, each with its scores."""
    return [record_of(deal).to_json() | {"scores": store.scores_of(deal)} for deal in open_deals(game, now)]
