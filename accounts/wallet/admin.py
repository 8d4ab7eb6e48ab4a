"""The admin's read-only page of ledger entries."""

from django.contrib import admin
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from accounts.admin import SearchByName
from accounts.wallet.models import Entry
from common.admin import ReadOnly


@admin.register(Entry)
class EntryAdmin(ReadOnly, SearchByName, admin.ModelAdmin[Entry]):
    list_display = ("made_at", "wallet", "reason", "change", "balance")
    fields = ("made_at", "wallet", "reason", "change", "balance")
    list_filter = ("reason",)
    list_select_related = ("transfer", "wallet__user")
    search_fields = ("wallet__user__name_key",)

    @admin.display(description=_("when"), ordering="transfer__made_at")
    def made_at(self, entry: Entry) -> str:
        return date_format(timezone.localtime(entry.transfer.made_at), "DATETIME_FORMAT")

    @admin.display(description=_("amount"), ordering="amount")
    def change(self, entry: Entry) -> str:
        return intcomma(entry.amount)

    @admin.display(description=_("balance after"), ordering="balance_after")
    def balance(self, entry: Entry) -> str:
        return intcomma(entry.balance_after)
