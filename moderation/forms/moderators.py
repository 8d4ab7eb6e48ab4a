"""What moderators fill in."""

from datetime import datetime, timedelta

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts import names
from common.fields import LenientChoiceField, OnceKeyField, ParagraphsField, WholeNumberField
from moderation.models.actions import NO_END
from moderation.models.reports import LONGEST_TEXT

_MOST_COINS, _MOST_HOURS = 1_000_000_000, 30 * 24


def _terms() -> list[tuple[int, str]]:
    days = [(count, ngettext("%(days)s day", "%(days)s days", count) % {"days": count}) for count in (1, 3, 7, 30, 365)]
    return [*days, (0, str(_("Until further notice")))]


class ReasonForm(forms.Form):
    reason = ParagraphsField(label=_("Reason"), help_text=_("The player will read this."), max_length=LONGEST_TEXT)
    key = OnceKeyField()
    close = forms.BooleanField(label=_("Close the report too"), required=False, initial=True)

    field_order = ["days", "name", "direction", "coins", "hours"]


class TermForm(ReasonForm):
    days = LenientChoiceField(label=_("For"), choices=_terms, coerce=int, initial=7)

    def until(self, now: datetime) -> datetime:
        return now + timedelta(days=self.cleaned_data["days"]) if self.cleaned_data["days"] else NO_END


class RenameForm(ReasonForm):
    name = forms.CharField(label=_("New name"), max_length=150)

    def clean_name(self) -> str:
        return names.tidy(self.cleaned_data["name"])


class CoinsForm(ReasonForm):
    direction = LenientChoiceField(label=_("Coins"), choices=[(1, _("Give")), (-1, _("Take away"))], coerce=int)
    coins = WholeNumberField(label=_("How many"), min_value=1, max_value=_MOST_COINS)

    def amount(self) -> int:
        return int(self.cleaned_data["direction"] * self.cleaned_data["coins"])


class HoursForm(ReasonForm):
    hours = WholeNumberField(label=_("Hours to add"), min_value=1, max_value=_MOST_HOURS, initial=24)


class ReplyForm(forms.Form):
    reason = ParagraphsField(label=_("A reply, if you like"), max_length=LONGEST_TEXT, required=False)
