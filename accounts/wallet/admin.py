"""The admin's read-only page of ledger entries."""

from django.contrib import admin

from accounts.admin import SearchByName
from accounts.wallet.models import Entry
from common.admin import ReadOnly


@admin.register(Entry)
class EntryAdmin(ReadOnly, SearchByName, admin.ModelAdmin[Entry]):
    list_display = ("transfer__made_at", "wallet", "reason", "amount", "balance_after")
    list_filter = ("reason",)
    list_select_related = ("transfer", "wallet__user")
    search_fields = ("wallet__user__name_key",)
