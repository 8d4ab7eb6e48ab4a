"""The configuration of the shop app, which stocks new designs after each migration."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from accounts.shop.catalogue import DESIGNS


class ShopConfig(AppConfig):
    name = "accounts.shop"
    verbose_name = _("Shop")

    def ready(self) -> None:
        post_migrate.connect(_stock_new_designs, sender=self)


def _stock_new_designs(using: str, apps: Any = installed_apps, **_signal: Any) -> None:
    """Add an item for each design that has none, so that a new one needs no migration. The host's prices are kept."""
    try:
        item_model = apps.get_model("shop", "Item")
    except LookupError:  # Migrated only part of the way.
        return
    items = [item_model(key=key, price=design.first_price) for key, design in DESIGNS.items()]
    item_model.objects.using(using).bulk_create(items, ignore_conflicts=True)
