"""A player's balance and statement."""

from typing import Any, NamedTuple

from django.db.models import Max, Q, QuerySet, Sum

from accounts.models import User
from accounts.wallet.models import Entry, Wallet

_PURSE = Q(wallet__kind=Wallet.Kind.PURSE)
_ESCROW = Q(wallet__kind=Wallet.Kind.ESCROW)


def statement_of(user: User) -> QuerySet[Entry, dict[str, Any]]:
    """One line for each thing that happened, newest first, with its effect on free and on staked coins."""
    return (
        Entry.objects.filter(wallet__user=user)  # type: ignore[return-value]
        .values("transfer__made_at", "transfer__about", "transfer__link", "transfer", "reason")
        .annotate(
            free=Sum("amount", filter=_PURSE, default=0),
            staked=Sum("amount", filter=_ESCROW, default=0),
            free_after=Max("balance_after", filter=_PURSE),
            last_entry=Max("id"),
        )
        .order_by("-last_entry")
    )


class Balance(NamedTuple):
    free: int
    staked: int


def balance_of(user: User) -> Balance:
    coins = dict(user.wallets.values_list("kind", "balance"))
    return Balance(coins.get(Wallet.Kind.PURSE, 0), coins.get(Wallet.Kind.ESCROW, 0))
