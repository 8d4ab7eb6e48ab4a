"""Where the stakes go. They have been in escrow since their owners sat down."""

from collections.abc import Sequence
from datetime import datetime
from typing import cast

from accounts.wallet import ledger
from accounts.wallet.ledger import HOUSE, Leg, escrow, purse
from accounts.wallet.models import Entry
from games.models import Seat
from games.settlement.services import points
from games.store import StoredGame, mode_of

Reason = Entry.Reason


def lock_wallets(stored: StoredGame) -> None:
    """For a transaction with several transfers, which would otherwise lock them out of order."""
    if stored.game.bet:
        ledger.lock([HOUSE, *(wallet(_owner(seat)) for seat in stored.people() for wallet in (purse, escrow))])


def forfeit(stored: StoredGame, leaver: Seat, now: datetime) -> None:
    """Paid at once, since no result can change it, and coins left in escrow would hold back the daily top-up."""
    if bet := stored.game.bet:
        receivers = stored.people(1 - leaver.side)
        legs = [Leg(escrow(_owner(leaver)), -bet, Reason.FORFEITED), *_share(bet, receivers, Reason.FORFEIT_WON)]
        _pay(stored, f"forfeit/{stored.game.id}/{leaver.number}", legs, [leaver], receivers, now)


def settle(stored: StoredGame, now: datetime) -> None:
    """For a game whose winner has just been set."""
    game = stored.game
    keepers = stored.people(game.winner)
    losers = [seat for seat in stored.people() if seat not in keepers]
    reason = Reason.DRAWN if game.winner is None else Reason.KEPT
    legs = [leg for seat in keepers for leg in ledger.move(game.bet, escrow(_owner(seat)), purse(_owner(seat)), reason)]
    legs += [Leg(escrow(_owner(seat)), -game.bet, Reason.LOST) for seat in losers]
    legs += _share(game.bet * len(losers), keepers, Reason.WON)
    _pay(stored, f"settle/{game.id}", legs, losers, keepers, now)


def undo(stored: StoredGame, now: datetime, *, are_still_staked: bool) -> None:
    """Everyone gets back what they staked, and gives back what they won. The house covers what has been spent."""
    game, seats = stored.game, [seat for seat in stored.seats if seat.user]
    wallets = ledger.lock([HOUSE, *(wallet(_owner(seat)) for seat in seats for wallet in (purse, escrow))])
    legs = []
    for seat in seats:
        stake = game.bet if are_still_staked and seat.is_person else 0
        owed = (
            max(stake - seat.coins, -wallets[purse(_owner(seat))].balance) if seat.user and seat.user.is_active else 0
        )
        legs += [Leg(escrow(_owner(seat)), -stake, Reason.ANNULLED), Leg(purse(_owner(seat)), owed, Reason.ANNULLED)]
        seat.coins = seat.points = 0
        seat.save(update_fields=["coins", "points"])
    legs.append(Leg(HOUSE, -sum(leg.amount for leg in legs), Reason.ANNULLED))
    ledger.transfer(f"annul/{game.id}", legs, now, about=mode_of(game).title, link=game.get_absolute_url())
    points.take_back(game)


def _share(coins: int, receivers: Sequence[Seat], reason: Reason) -> list[Leg]:
    """The house takes what computers win. An odd coin goes to the first seat."""
    if not receivers:
        return [Leg(HOUSE, coins, reason)]
    each, odd = divmod(coins, len(receivers))
    return [Leg(purse(_owner(seat)), each + (index < odd), reason) for index, seat in enumerate(receivers)]


def _pay(  # noqa: PLR0913, PLR0917
    stored: StoredGame, key: str, legs: list[Leg], payers: Sequence[Seat], receivers: Sequence[Seat], now: datetime
) -> None:
    ledger.transfer(key, legs, now, about=mode_of(stored.game).title, link=stored.game.get_absolute_url())
    for seat in (*payers, *receivers):
        gain = sum(leg.amount for leg in legs if leg.account[0] == seat.user_id)
        seat.coins += gain
        if gain > 0:
            seat.points += points.award(seat, payers, gain, now)
        seat.save(update_fields=["coins", "points"])


def _owner(seat: Seat) -> int:
    return cast("int", seat.user_id)
