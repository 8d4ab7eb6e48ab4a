"""Coins that come from the house and go back to it."""

from datetime import UTC, datetime, time, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Sum

from accounts.models import User
from accounts.wallet import ledger
from accounts.wallet.ledger import HOUSE, escrow, purse
from accounts.wallet.models import Entry, Transfer, Wallet
from accounts.wallet.selectors import balance_of

_TOP_UP_IN_BETS = 5


def top_up_level() -> int:
    """A player with less than this, stakes included, is brought up to it once a day."""
    return _TOP_UP_IN_BETS * int(settings.MINIMUM_BET)


def grant_due_coins(user: User, now: datetime) -> None:
    """Give the welcome gift or today's top-up, if either is due."""
    if not user.wallets.exists():
        _open_wallets(user, now)
    if sum(balance_of(user)) < top_up_level():
        _top_up(user.id, now)


def next_top_up(user: User, now: datetime) -> datetime | None:
    """When the user will be topped up, if their coins stay as they are."""
    if sum(balance_of(user)) >= top_up_level():
        return None
    if not Transfer.objects.filter(key=_top_up_key(user.id, now)).exists():
        return now
    return datetime.combine(now.astimezone(UTC).date() + timedelta(days=1), time.min, UTC)


def top_up_everyone(now: datetime) -> None:
    totals = Wallet.objects.filter(user__is_active=True).values("user").annotate(total=Sum("balance"))
    for user_id in totals.filter(total__lt=top_up_level()).values_list("user", flat=True):
        _top_up(user_id, now)


def adjust(user: User, coins: int, key: str, now: datetime) -> None:
    """Give coins from the house, or take them if `coins` is negative. Raises `NotEnoughCoinsError`."""
    ledger.transfer(key, ledger.move(coins, HOUSE, purse(user.id), Entry.Reason.ADJUSTED), now)


@transaction.atomic
def close_wallets(user: User, now: datetime) -> None:
    """Return the free coins of a closed account to the house."""
    wallets = ledger.lock([purse(user.id), HOUSE])
    if wallet := wallets.get(purse(user.id)):
        legs = ledger.move(wallet.balance, purse(user.id), HOUSE, Entry.Reason.CLOSED)
        ledger.transfer(f"close/{user.id}", legs, now)


@transaction.atomic
def _open_wallets(user: User, now: datetime) -> None:
    Wallet.objects.get_or_create(user=user, kind=Wallet.Kind.PURSE)
    Wallet.objects.get_or_create(user=user, kind=Wallet.Kind.ESCROW)
    Wallet.objects.get_or_create(user=None, kind=Wallet.Kind.HOUSE)
    gift = ledger.move(settings.WELCOME_COINS, HOUSE, purse(user.id), Entry.Reason.WELCOME)
    ledger.transfer(f"welcome/{user.id}", gift, now)


@transaction.atomic
def _top_up(user_id: int, now: datetime) -> None:
    wallets = ledger.lock([HOUSE, purse(user_id), escrow(user_id)])
    shortfall = top_up_level() - wallets[purse(user_id)].balance - wallets[escrow(user_id)].balance
    # The account may have been deleted, and its wallets emptied, since the caller looked.
    if shortfall > 0 and User.objects.filter(id=user_id, is_active=True).exists():
        legs = ledger.move(shortfall, HOUSE, purse(user_id), Entry.Reason.TOP_UP)
        ledger.transfer(_top_up_key(user_id, now), legs, now)


def _top_up_key(user_id: int, now: datetime) -> str:
    """The day is UTC's, so that changing one's time zone does not bring another."""
    return f"top-up/{user_id}/{now.astimezone(UTC):%Y-%m-%d}"
