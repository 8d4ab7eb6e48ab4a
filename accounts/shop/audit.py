"""Checks that no item was made, lost or moved except by a purchase or a present. Each is one query."""

from collections.abc import Iterator

from django.db.models import BigIntegerField, Exists, F, OuterRef, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.shop.catalogue import ItemKind
from accounts.shop.models import Possession, Present
from accounts.wallet.models import Entry

_PAYMENTS = Entry.objects.filter(reason=Entry.Reason.BOUGHT, amount__lt=0)


def faults() -> Iterator[str]:
    for key in _PAYMENTS.filter(transfer__purchase=None).values_list("transfer__key", flat=True):
        yield _("Transfer %(key)s paid for an item that does not exist.") % {"key": key}
    for copy in _copies_with_the_wrong_owner():
        message = _("%(name)s has “%(item)s”, and neither bought nor was given it.")
        yield message % {"name": copy.owner, "item": copy.item}
    for present in Present.objects.filter(status=Present.Status.WAITING).exclude(copy__owner=F("giver")):
        yield _("Present %(id)s is of an item that its giver does not own.") % {"id": present.id}
    for kind in ItemKind:
        owned = Possession.objects.at_hand().filter(owner=OuterRef("id"), item=OuterRef("in_use"))
        users = User.objects.filter(looks__has_key=kind).annotate(in_use=KT(f"looks__{kind}"))
        for user in users.exclude(Exists(owned)):
            yield _("%(name)s uses %(item)s, and does not have it.") % {"name": user, "item": user.in_use}


def _copies_with_the_wrong_owner() -> Iterator[Possession]:
    """A copy should belong to whoever last accepted it as a present, or else to its buyer."""
    accepted = Present.objects.filter(copy=OuterRef("id"), status=Present.Status.ACCEPTED).order_by("-id")
    buyer = _PAYMENTS.filter(transfer=OuterRef("payment")).values("wallet__user")
    nobody = 0
    rightful = Coalesce(
        Subquery(accepted.values("receiver")[:1]), Subquery(buyer[:1]), nobody, output_field=BigIntegerField()
    )
    return Possession.objects.annotate(rightful=rightful).exclude(owner=F("rightful")).iterator()
