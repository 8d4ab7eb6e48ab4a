"""A player's own link, with which whoever opens it can become their partner at once."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments import selectors
from tournaments.models import Player, Tournament

_KEY_LENGTH = 16


def path_of(player: Player) -> str:
    return reverse("tournaments:with-partner", args=[player.tournament_id, _key_of(player)])


def sender_of(tournament: Tournament, key: str) -> Player | None:
    """None if the key is nobody's, as when its sender has left."""
    players = tournament.players.filter(has_accepted=True).select_related("user", "entry")
    return next((player for player in players if constant_time_compare(_key_of(player), key)), None)


def open_offer(tournament: Tournament, key: str) -> Player | None:
    """The link's sender, if they can still take a partner."""
    sender = sender_of(tournament, key) if tournament.is_before_start and tournament.entry_size > 1 else None
    return sender if sender and selectors.partner_of(sender) is None else None


def _key_of(player: Player) -> str:
    return salted_hmac(__name__, f"{player.tournament_id}/{player.id}", algorithm="sha256").hexdigest()[:_KEY_LENGTH]
