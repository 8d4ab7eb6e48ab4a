"""Secrets, cuts, and the decks that follow from them."""

import secrets
from math import fsum

from django.utils.crypto import salted_hmac

from buraco import rules
from buraco.rules.shuffles import LONGEST_CUT
from common.text import one_line
from games.archive import pledge_of
from games.models import Game, Luck, Pledge
from games.store import StoredDeal, StoredGame, mode_of


def new_pledge() -> Pledge:
    """Unsaved."""
    return Pledge(root=secrets.token_hex(32))


def pledge_on_form(key: str) -> Pledge:
    """A practice game starts in the request that brings its cut, so its secret is fixed by the form beforehand."""
    return Pledge(root=salted_hmac("practice-shuffle", key, algorithm="sha256").hexdigest(), key=key)


def tidy_cut(cut: str) -> str:
    return one_line(cut, LONGEST_CUT)


def new_deal(game: Game, number: int, starter: int) -> StoredDeal:
    # A game from before there were pledges goes on with secrets that nobody keeps.
    shuffle = (pledge_of(game) or new_pledge()).shuffle(number)
    return StoredDeal.create(game, number, shuffle.deck(mode_of(game)), starter)


def note_luck(stored: StoredGame) -> None:
    """Only for decks that were shuffled for this game alone."""
    game, mode = stored.game, mode_of(stored.game)
    if not game.commitment or game.day:
        return
    starts = [
        rules.Deal.from_deck(mode, tuple(map(rules.Card, deck)), game.players, starter)
        for deck, starter in game.deals.values_list("deck", "starter")
    ]
    pack, cards = len(mode.pack), len(starts) * mode.hand_size
    share = fsum(card.can_be_wild for card in mode.pack) / pack
    # A hand is drawn without putting back, so its count of wilds is hypergeometric.
    odds = {"expected": cards * share, "variance": cards * share * (1 - share) * (pack - mode.hand_size) / (pack - 1)}
    Luck.objects.bulk_create(
        Luck(
            seat=seat,
            deals=len(starts),
            wilds=sum(card.can_be_wild for start in starts for card in start.hands[seat.number]),
            **odds,
        )
        for seat in stored.seats
        if seat.user_id
    )
