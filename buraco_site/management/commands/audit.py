"""`buraco audit`."""

from itertools import chain
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.shop import audit as shop_audit
from accounts.wallet import audit as wallet_audit
from accounts.wallet.models import Transfer
from buraco_site import escrow_audit
from buraco_site.backends import database
from buraco_site.backends.schema import Schema
from buraco_site.storage import faults
from games import audit as games_audit
from games.matches import audit as matches_audit
from games.models import Game
from games.rankings import audit as rankings_audit
from tournaments import audit as tournaments_audit

_AUDITS = (wallet_audit, escrow_audit, matches_audit, shop_audit, rankings_audit, tournaments_audit, games_audit)


class Command(BaseCommand):
    help = "Check the database's pages, the ledger, items, rankings and tournaments, and replay every game."

    def handle(self, *args: Any, **options: Any) -> None:
        if database.is_missing() or not Schema.of_database().is_current:
            raise CommandError(_("This database is empty or out of date. Run “buraco migrate” first."), returncode=2)
        self._check_storage()
        count = 0
        for fault in chain.from_iterable(audit.faults() for audit in _AUDITS):
            self.stdout.write(fault)
            count += 1
        if count:
            raise CommandError(ngettext("Found %(count)s fault.", "Found %(count)s faults.", count) % {"count": count})
        sizes = {"transfers": Transfer.objects.count(), "games": Game.objects.count()}
        self.stdout.write(_("No faults. Transfers checked: %(transfers)s. Games replayed: %(games)s.") % sizes)

    def _check_storage(self) -> None:
        if damage := database.damage(is_thorough=True):
            raise CommandError(database.explain_damage(damage))
        if faults.is_disk_full():
            raise CommandError(database.explain_full_disk())
