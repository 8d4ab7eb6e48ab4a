from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from accounts.shop.catalogue import DESIGNS


class ShopConfig(AppConfig):
    name = "accounts.shop"
    verbose_name = _("Shop")

    def ready(self) -> None:
        post_migrate.connect(_stock_new_designs, sender=self)


def _stock_new_designs(using: str, apps: Any = None, app_config: Any = None, **_signal: Any) -> None:
    """As Django does for permissions: a new design needs no migration, and the host's prices are kept."""
    try:
        item = apps.get_model("shop", "Item") if apps else app_config.get_model("Item")
    except LookupError:  # Migrated only part of the way.
        return
    new = [item(key=key, price=design.first_price) for key, design in DESIGNS.items()]
    item.objects.using(using).bulk_create(new, ignore_conflicts=True)
