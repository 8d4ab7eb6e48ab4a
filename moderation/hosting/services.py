"""Giving a site its first host, and running the checklist's tests."""

from datetime import datetime

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from common.errors import RefusedError
from common.locks import lock_one
from moderation import selectors
from moderation.hosting import probes
from moderation.models import CheckResult, Controls
from moderation.services import site
from moderation.services.log import Decision


@transaction.atomic
def set_up(token: str, chosen: Controls, user: User, now: datetime) -> User:
    """Save the controls and make the user the host. The lock lets only one of two forms sent at once do that."""
    Controls.objects.get_or_create(id=Controls.ONLY_ID)
    lock_one(Controls.objects.all())
    if not selectors.is_set_up_token(token):
        raise RefusedError(_("This site has already been set up."))
    if user.id is None:
        try:
            user.save()
        except IntegrityError:
            raise RefusedError(_("That name is taken. Please choose another.")) from None
    host = lock_player(user)
    host.is_staff = host.is_superuser = True
    host.save(update_fields=["is_staff", "is_superuser"])
    site.change_controls(Decision(host, "", now), chosen)
    return host


def check_address(address: str, now: datetime) -> probes.Finding:
    return _keep(CheckResult.Kind.ADDRESS, address, probes.try_address(address), now)


def check_mail(host: User, now: datetime) -> probes.Finding:
    """The test goes to the host's own address, and to no other."""
    address = selectors.mail_address_of(host)
    if not (settings.MAIL_ENABLED and address):
        raise RefusedError(_("A test mail needs a mail server, and an address on your account."))
    return _keep(CheckResult.Kind.MAIL, probes.mail_server(), probes.try_mail(address), now)


def _keep(kind: CheckResult.Kind, target: str, finding: probes.Finding, now: datetime) -> probes.Finding:
    """The reason is not kept, since it may quote the host's address."""
    values = {"target": target, "outcome": finding.outcome, "tested_at": now}
    CheckResult.objects.update_or_create(kind=kind, defaults=values)
    return finding
