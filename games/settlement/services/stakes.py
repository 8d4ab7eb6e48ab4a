"""Where the stakes go. They have been in escrow since their owners sat down."""

from collections.abc import Sequence
from datetime import datetime
from typing import cast

from accounts.wallet import ledger
from accounts.wallet.ledger import HOUSE, Account, Leg, escrow, purse
from accounts.wallet.models import Entry, Wallet
from buraco.rules.sides import other_side
from games.models import Game, Seat
from games.settlement.services import points
from games.store import StoredGame, mode_of

Reason = Entry.Reason


def forfeit(stored: StoredGame, leaver: Seat, now: datetime) -> None:
    """Pay a leaver's stake to the other side.

    It is paid at once, since no result can change it, and coins left in escrow would hold back the daily top-up.
    """
    game = stored.game
    _lock_wallets(stored)
    receivers = stored.people(other_side(leaver.side))
    legs = [Leg(_escrow_of(leaver), -game.bet, Reason.FORFEITED)]
    legs += _share(game.bet, receivers, Reason.FORFEIT_WON)
    _transfer(game, f"forfeit/{game.id}/{leaver.number}", legs, now)
    _save_winnings(legs, [leaver], receivers, now)


def settle(stored: StoredGame, now: datetime) -> None:
    """The winners get their stakes back, and share the losers'. With no winner, everyone gets theirs back."""
    game = stored.game
    if game.winner is None:
        keepers, reason = stored.people(), Reason.CALLED_OFF if game.is_called_off else Reason.DRAWN
    else:
        keepers, reason = stored.people(game.winner), Reason.KEPT
    losers = [seat for seat in stored.people() if seat not in keepers]

    legs = []
    for seat in keepers:
        legs += ledger.move(game.bet, _escrow_of(seat), _purse_of(seat), reason)
    for seat in losers:
        legs.append(Leg(_escrow_of(seat), -game.bet, Reason.LOST))
    legs += _share(game.bet * len(losers), keepers, Reason.WON)
    _transfer(game, f"settle/{game.id}", legs, now)
    _save_winnings(legs, losers, keepers, now)


def take_back(stored: StoredGame, now: datetime, *, are_in_escrow: bool) -> None:
    """Everyone gets back what they staked, and gives back what they won. The house covers what has been spent."""
    game = stored.game
    wallets = _lock_wallets(stored)
    legs = []
    for seat in stored.seats:
        if seat.user is None:
            continue
        stake = game.bet if are_in_escrow and seat.is_person else 0
        # A purse cannot go below zero, and a closed account gets nothing.
        spendable = wallets[_purse_of(seat)].balance
        owed = max(stake - seat.coins, -spendable) if seat.user.is_active else 0
        legs.append(Leg(_escrow_of(seat), -stake, Reason.ANNULLED))
        legs.append(Leg(_purse_of(seat), owed, Reason.ANNULLED))
        seat.coins = seat.points = 0
        seat.save(update_fields=["coins", "points"])
    legs.append(Leg(HOUSE, -sum(leg.amount for leg in legs), Reason.ANNULLED))
    _transfer(game, f"annul/{game.id}", legs, now)
    points.take_back(game)


def _lock_wallets(stored: StoredGame) -> dict[Account, Wallet]:
    """Lock every wallet that the game can touch. Two transfers in one transaction would lock them out of order."""
    accounts = [HOUSE]
    for seat in stored.seats:
        if seat.user_id:
            accounts += [_purse_of(seat), _escrow_of(seat)]
    return ledger.lock(accounts)


def _share(coins: int, receivers: Sequence[Seat], reason: Reason) -> list[Leg]:
    """Split coins among the winning people. The house takes what computers win."""
    if not receivers:
        return [Leg(HOUSE, coins, reason)]
    shares = points.split_evenly(coins, len(receivers))
    return [Leg(_purse_of(seat), share, reason) for seat, share in zip(receivers, shares, strict=True)]


def _transfer(game: Game, key: str, legs: Sequence[Leg], now: datetime) -> None:
    ledger.transfer(key, legs, now, about=mode_of(game).title, link=game.get_absolute_url())


def _save_winnings(legs: Sequence[Leg], payers: Sequence[Seat], receivers: Sequence[Seat], now: datetime) -> None:
    """Add to each seat what the transfer brought it, and award points for any gain."""
    for seat in (*payers, *receivers):
        accounts = (_purse_of(seat), _escrow_of(seat))
        gain = sum(leg.amount for leg in legs if leg.account in accounts)
        seat.coins += gain
        if gain > 0:
            seat.points += points.award(seat, payers, gain, now)
        seat.save(update_fields=["coins", "points"])


def _purse_of(seat: Seat) -> Account:
    return purse(cast("int", seat.user_id))


def _escrow_of(seat: Seat) -> Account:
    return escrow(cast("int", seat.user_id))
