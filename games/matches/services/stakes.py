"""A match's coins and points. Each function needs the match locked."""

from collections.abc import Sequence
from datetime import datetime

from accounts.wallet import ledger
from accounts.wallet.display import too_few_coins
from accounts.wallet.ledger import HOUSE, Account, Leg, escrow, purse
from accounts.wallet.models import Entry, Wallet
from common.errors import RefusedError
from common.locks import check_locked
from games.matches.models import TITLE, Entrant, Match
from games.models import Seat
from games.settlement.services import points

Reason = Entry.Reason


def put_in(match: Match, entrant: Entrant, now: datetime) -> None:
    legs = ledger.move(match.bet, purse(entrant.user_id), escrow(entrant.user_id), Reason.MATCH_STAKED)
    try:
        _transfer(match, f"stake/{entrant.id}", legs, now)
    except ledger.NotEnoughCoinsError as error:
        raise RefusedError(too_few_coins(entrant.user, match.bet, error.available, now)) from None


def give_back(match: Match, entrant: Entrant, now: datetime) -> None:
    _transfer(match, f"unstake/{entrant.id}", _returned(match, entrant, Reason.MATCH_RETURNED), now)


def give_all_back(match: Match, entrants: Sequence[Entrant], now: datetime, reason: Reason) -> None:
    legs = [leg for entrant in entrants for leg in _returned(match, entrant, reason)]
    _transfer(match, "settle", legs, now)


def pay(match: Match, winners: Sequence[Entrant], losers: Sequence[Entrant], now: datetime) -> None:
    """The winners get their stakes back, and share the losers'. The caller saves the entrants."""
    if not losers:
        give_all_back(match, winners, now, Reason.DRAWN)
        return
    legs = []
    for loser in losers:
        loser.coins = -match.bet
        legs.append(Leg(escrow(loser.user_id), -match.bet, Reason.MATCH_LOST))
    for winner, share in zip(winners, points.split_evenly(match.bet * len(losers), len(winners)), strict=True):
        winner.coins = share
        legs += _returned(match, winner, Reason.KEPT)
        legs.append(Leg(purse(winner.user_id), share, Reason.WON))
    _transfer(match, "settle", legs, now)
    for winner in winners:
        if winner.coins:
            seat = Seat.objects.get(game=winner.game_id, user=winner.user_id)
            winner.points = points.award(seat, losers, winner.coins, now)


def take_back(match: Match, entrants: Sequence[Entrant], now: datetime) -> None:
    """Undo `pay`. The house covers what has been spent. The caller saves the entrants."""
    wallets = _lock_wallets(entrants)
    legs = []
    for entrant in entrants:
        # A purse cannot go below zero, and a closed account gets nothing.
        spendable = wallets[purse(entrant.user_id)].balance
        owed = max(-entrant.coins, -spendable) if entrant.user.is_active else 0
        legs.append(Leg(purse(entrant.user_id), owed, Reason.ANNULLED))
        if entrant.points and entrant.game:
            points.take_back(entrant.game)
        entrant.coins = entrant.points = 0
    legs.append(Leg(HOUSE, -sum(leg.amount for leg in legs), Reason.ANNULLED))
    _transfer(match, "annul", legs, now)


def _returned(match: Match, entrant: Entrant, reason: Reason) -> list[Leg]:
    """The legs that return a stake. A closed account's goes to the house, as the rest of its coins did."""
    if not entrant.user.is_active:
        return ledger.move(match.bet, escrow(entrant.user_id), HOUSE, Reason.CLOSED)
    return ledger.move(match.bet, escrow(entrant.user_id), purse(entrant.user_id), reason)


def _lock_wallets(entrants: Sequence[Entrant]) -> dict[Account, Wallet]:
    return ledger.lock([HOUSE, *(purse(entrant.user_id) for entrant in entrants)])


def _transfer(match: Match, step: str, legs: Sequence[Leg], now: datetime) -> None:
    check_locked(match)
    ledger.transfer(f"match/{match.id}/{step}", legs, now, about=TITLE, link=match.get_absolute_url())
