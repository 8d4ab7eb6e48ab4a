"""Secrets, cuts, and the decks that follow from them."""

import secrets

from django.utils.crypto import salted_hmac

from buraco.rules.shuffles import LONGEST_CUT
from common.text import one_line
from games.models import Game, Pledge
from games.store import StoredDeal, mode_of, pledge_of, vulnerable_at


def new_root() -> str:
    """A new secret, from which all of a game's shuffles follow."""
    return secrets.token_hex(32)


def new_pledge() -> Pledge:
    """An unsaved pledge with a new secret."""
    return Pledge(root=new_root())


def pledge_on_form(key: str) -> Pledge:
    """The unsaved pledge whose commitment a practice form showed.

    A practice game starts in the request that brings its cut, so the form's key has to fix the secret beforehand.
    """
    root = salted_hmac("practice-shuffle", key, algorithm="sha256").hexdigest()
    return Pledge(root=root, key=key)


def tidy_cut(cut: str) -> str:
    return one_line(cut, LONGEST_CUT)


def new_deal(game: Game, number: int, starter: int) -> StoredDeal:
    # A game that was stored without a pledge goes on with secrets that nobody keeps.
    pledge = pledge_of(game) or new_pledge()
    deck = pledge.shuffle(number).deck(mode_of(game))
    return StoredDeal.create(game, number, deck, starter, vulnerable_at(game, game.scores))
