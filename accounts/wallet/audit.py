"""Checks on the ledger. Each is one query, so that it holds on a site that is running."""

from collections.abc import Iterator

from django.db.models import F, Sum
from django.utils.translation import gettext as _

from accounts.wallet.models import Transfer, Wallet


def faults() -> Iterator[str]:
    for transfer in Transfer.objects.annotate(total=Sum("entries__amount", default=0)).exclude(total=0):
        yield _("Transfer %(key)s adds up to %(total)s, not 0.") % {"key": transfer.key, "total": transfer.total}
    for wallet in Wallet.objects.annotate(total=Sum("entries__amount", default=0)).exclude(total=F("balance")):
        message = _("Wallet %(id)s (%(wallet)s) holds %(balance)s, but its entries add up to %(total)s.")
        yield message % {"id": wallet.id, "wallet": wallet, "balance": wallet.balance, "total": wallet.total}
