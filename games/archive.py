"""Which deals may be shown with all their cards. Whatever shows a deck asks here first."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from buraco import rules
from games import store
from games.kinds import GameKind
from games.models import Deal, Game, SharedDeck

HAS_SECRET_SCORES = Q(kind__in=(GameKind.MATCH, GameKind.DUPLICATE), shared_deck__release_at=None)
"""The games whose very scores are a secret from all but their own players."""


def is_sealed(game: Game, now: datetime) -> bool:
    """Whether the game's deck is still a secret after play, because others have yet to play it."""
    return game.shared_deck is not None and not game.shared_deck.is_released(now)


def why_sealed(game: Game) -> str:
    if game.traits.is_in_match:
        return _("The decks stay sealed until the match is over.")
    if game.traits.is_organised:
        return _("The decks stay sealed until the round is over at every table.")
    return _("The deck stays sealed until the day is over.")


def has_hints(game: Game, now: datetime) -> bool:
    return game.traits.has_hints and not is_sealed(game, now)


def open_deals(game: Game, now: datetime) -> list[Deal]:
    """The finished deals, unless they are sealed."""
    if is_sealed(game, now):
        return []
    return list(game.deals.exclude(ending=""))


def open_deals_from(deck: SharedDeck, now: datetime) -> list[Deal]:
    """The finished deals of all the games that share the deck, unless it is sealed."""
    if not deck.is_released(now):
        return []
    return list(Deal.objects.filter(game__shared_deck=deck).exclude(ending="").select_related("game"))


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
