"""The one way in which coins move."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_

from django.db import transaction
from django.db.models import Q

from accounts.wallet.models import Entry, Transfer, Wallet
from common import locks

# A wallet's user id and kind.
Account = tuple[int | None, str]
HOUSE: Account = (None, Wallet.Kind.HOUSE)


def purse(user_id: int) -> Account:
    return user_id, Wallet.Kind.PURSE


def escrow(user_id: int) -> Account:
    return user_id, Wallet.Kind.ESCROW


@dataclass(frozen=True)
class Leg:
    """Coins to add to one account, or to take from it if `amount` is negative."""

    account: Account
    amount: int
    reason: Entry.Reason


class NotEnoughCoinsError(Exception):
    def __init__(self, available: int) -> None:
        super().__init__(available)
        self.available = available


def move(amount: int, source: Account, target: Account, reason: Entry.Reason) -> list[Leg]:
    """The two legs that take an amount from one account to another."""
    return [Leg(source, -amount, reason), Leg(target, amount, reason)]


def lock(accounts: Sequence[Account]) -> dict[Account, Wallet]:
    """Lock the wallets by ascending id, so that two transfers cannot deadlock. Lock any table or game first."""
    wanted = reduce(or_, (Q(user=user_id, kind=kind) for user_id, kind in accounts))
    wallets = locks.lock(Wallet.objects.filter(wanted).order_by("id"))
    return {(wallet.user_id, wallet.kind): wallet for wallet in wallets}


def check_locked(account: Account) -> None:
    user_id, kind = account
    locks.check_locked_where(Wallet, user_id=user_id, kind=kind)


@transaction.atomic
def transfer(key: str, legs: Sequence[Leg], now: datetime, *, about: str = "", link: str = "") -> None:
    """Make the transfer, unless one with this key has been made. Raises `NotEnoughCoinsError`."""
    if sum(leg.amount for leg in legs) != 0:
        raise ValueError(f"Transfer {key} does not balance")
    legs = [leg for leg in legs if leg.amount]
    if not legs:
        return
    wallets = lock([leg.account for leg in legs])
    made, is_new = Transfer.objects.get_or_create(key=key, defaults={"about": about, "link": link, "made_at": now})
    if not is_new:
        return
    entries = []
    for leg in legs:
        wallet = wallets[leg.account]
        if wallet.balance + leg.amount < 0 and leg.account != HOUSE:
            raise NotEnoughCoinsError(wallet.balance)
        wallet.balance += leg.amount
        entries.append(
            Entry(transfer=made, wallet=wallet, reason=leg.reason, amount=leg.amount, balance_after=wallet.balance)
        )
    Entry.objects.bulk_create(entries)
    Wallet.objects.bulk_update(wallets.values(), ["balance"])
