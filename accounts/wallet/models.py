"""The ledger: wallets, the transfers between them, and each transfer's entries."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _


class Wallet(models.Model):
    """A player has a purse and an escrow. The house has one wallet, and only that may go below zero."""

    class Kind(models.TextChoices):
        PURSE = "purse", _("Free to use")
        ESCROW = "escrow", _("Staked")
        HOUSE = "house", _("The house")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="wallets")
    kind = models.CharField(max_length=8, choices=Kind)
    balance = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "kind"], name="one_wallet_of_each_kind"),
            models.UniqueConstraint(fields=["kind"], condition=Q(kind="house"), name="one_house"),
            models.CheckConstraint(
                condition=Q(kind="house", user=None) | (~Q(kind="house") & Q(user__isnull=False, balance__gte=0)),
                name="only_the_house_owes",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user or ''} {self.get_kind_display()}".strip()


class Transfer(models.Model):
    """One movement of coins, which is never changed. Its entries add up to zero."""

    key = models.CharField(max_length=150, unique=True)
    # What the transfer is about: a message that the statement translates, and the path of a page.
    about = models.CharField(max_length=100, blank=True)
    link = models.CharField(max_length=100, blank=True)
    made_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class Entry(models.Model):
    """What one transfer did to one wallet."""

    class Reason(models.TextChoices):
        WELCOME = "welcome", _("Welcome gift")
        TOP_UP = "top-up", _("Daily top-up")
        STAKED = "staked", _("Stake put on a table")
        RETURNED = "returned", _("Stake returned: no game was played")
        KEPT = "kept", _("Stake returned: you won")
        DRAWN = "drawn", _("Stake returned: a draw")
        CALLED_OFF = "called-off", _("Stake returned: the game was called off")
        WON = "won", _("Winnings")
        FORFEIT_WON = "forfeit-won", _("Winnings: an opponent left")
        LOST = "lost", _("Stake lost: the other side won")
        FORFEITED = "forfeited", _("Stake forfeited: you left the game")
        MATCH_STAKED = "match-staked", _("Stake put on a match")
        MATCH_RETURNED = "match-returned", _("Stake returned from a match")
        MATCH_LOST = "match-lost", _("Stake lost: another player won the match")
        BOUGHT = "bought", _("Bought in the shop")
        ANNULLED = "annulled", _("Game annulled by a moderator")
        ADJUSTED = "adjusted", _("Adjusted by a moderator")
        CLOSED = "closed", _("Account closed")

    transfer = models.ForeignKey(Transfer, models.PROTECT, related_name="entries")
    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="entries", verbose_name=_("wallet"))
    reason = models.CharField(_("reason"), max_length=16, choices=Reason)
    amount = models.BigIntegerField()
    balance_after = models.BigIntegerField()

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")

    def __str__(self) -> str:
        return self.get_reason_display()
