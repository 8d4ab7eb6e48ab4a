"""The shop's items, the copies that players own, and presents."""

from typing import Self

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.shop.catalogue import DESIGNS, Design
from accounts.wallet.models import Transfer

HIGHEST_PRICE = 1_000_000_000
LONGEST_NOTE = 200


class Item(models.Model):
    """The price of one design, and whether it is for sale."""

    key = models.SlugField(primary_key=True, editable=False)
    price = models.PositiveIntegerField(_("price"), validators=[MinValueValidator(1), MaxValueValidator(HIGHEST_PRICE)])
    is_for_sale = models.BooleanField(_("for sale"), default=True)

    class Meta:
        verbose_name = _("item")
        verbose_name_plural = _("items")
        ordering = ["price", "key"]
        constraints = [models.CheckConstraint(condition=Q(price__gte=1), name="item_has_a_price")]

    def __str__(self) -> str:
        return str(self.design.name)

    def get_absolute_url(self) -> str:
        return reverse("shop:item", args=[self.key])

    @property
    def design(self) -> Design:
        return DESIGNS[self.key]


class PossessionQuerySet(models.QuerySet["Possession"]):
    def at_hand(self) -> Self:
        """The copies that are not on their way to someone as a present."""
        return self.exclude(presents__status=Present.Status.WAITING)


class Possession(models.Model):
    """One copy of an item. It is made by one payment and never deleted, and it always has exactly one owner."""

    item = models.ForeignKey(Item, models.PROTECT, related_name="copies")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="possessions")
    payment = models.OneToOneField(Transfer, models.PROTECT, related_name="purchase")

    objects = PossessionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.item} of {self.owner}"


class Present(models.Model):
    """A copy that is offered to another player.

    It stays the giver's until it is accepted, so any other ending has nothing to put back.
    """

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("a present", "Waiting")
        ACCEPTED = "accepted", pgettext_lazy("a present", "Accepted")
        DECLINED = "declined", pgettext_lazy("a present", "Declined")
        EXPIRED = "expired", pgettext_lazy("a present", "Expired")

    copy = models.ForeignKey(Possession, models.PROTECT, related_name="presents")
    giver = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="presents_given")
    receiver = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="presents_received")
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    is_note_hidden = models.BooleanField(default=False)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    given_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    # Names the request that gave it, so that a repeat of it gives no second one.
    key = models.CharField(max_length=32, blank=True)

    class Meta:
        indexes = [models.Index(fields=["expires_at"], condition=Q(status="waiting"), name="waiting_presents")]
        constraints = [
            models.UniqueConstraint(fields=["copy"], condition=Q(status="waiting"), name="one_journey_per_copy"),
            models.CheckConstraint(condition=~Q(giver=F("receiver")), name="present_takes_two"),
        ]

    def __str__(self) -> str:
        return f"{self.copy.item} from {self.giver}"

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def has_come_back(self) -> bool:
        return self.status in (self.Status.DECLINED, self.Status.EXPIRED)
