"""Which deals may be shown with all their cards. Whatever shows a deck asks here first."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from buraco import rules
from games import store
from games.models import Deal, Game


def is_sealed(game: Game, now: datetime) -> bool:
    """Whether the game's deck is still a secret after play, because others have yet to play it."""
    return game.shared_deck is not None and not game.shared_deck.is_released(now)


def has_hints(game: Game, now: datetime) -> bool:
    return game.traits.has_hints and not is_sealed(game, now)


def open_deals(game: Game, now: datetime) -> list[Deal]:
    """The finished deals, unless they are sealed."""
    if is_sealed(game, now):
        return []
    return list(game.deals.exclude(ending=""))


def record_of(deal: Deal) -> rules.Record:
    """The record of an open deal, with the shuffle that proves its deck."""
    record = store.record_of(deal)
    pledge = store.pledge_of(deal.game)
    if pledge is None:
        return record
    return replace(record, shuffle=pledge.shuffle(deal.number))


def records_of(game: Game, now: datetime) -> list[dict[str, Any]]:
    """The records of the open deals as JSON, each with its scores."""
    return [record_of(deal).to_json() | {"scores": store.scores_of(deal)} for deal in open_deals(game, now)]
