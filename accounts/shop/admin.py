"""The admin's page of prices."""

from typing import Any

from django.contrib import admin
from django.db import models
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.shop.models import Item
from common.fields import WholeNumberField


@admin.register(Item)
class ItemAdmin(admin.ModelAdmin[Item]):
    """The designs come with the site. The host sets their prices, and which are for sale."""

    list_display = ("name", "price", "is_for_sale")
    list_editable = ("price", "is_for_sale")
    ordering = ("key",)
    formfield_overrides = {
        models.PositiveIntegerField: {"form_class": WholeNumberField, "widget": WholeNumberField.widget}
    }

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description=_("item"))
    def name(self, item: Item) -> str:
        return format_html('<img src="{}" alt="" width="32" height="32"> {}', item.design.image, item)
