"""What players and moderators fill in."""

from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts import forms as accounts
from accounts import names
from accounts.models import User
from common.fields import IdempotencyKeyField, LenientChoiceField, ParagraphsField, WholeNumberField
from moderation import selectors
from moderation.models import Controls
from moderation.models.actions import NO_END
from moderation.models.reports import LONGEST_TEXT
from moderation.services import site

_MOST_COINS = 1_000_000_000
_MOST_HOURS = 30 * 24
_TERMS_IN_DAYS = (1, 3, 7, 30, 365)
_INDEFINITE = 0
_LONGEST_LINE = 200
BAD_CODE = _("That invitation is not known, has been used, or has expired.")


class ReportForm(forms.Form):
    """A comment is optional where the thing reported `speaks_for_itself`, as a message does."""

    comment = ParagraphsField(label=_("What is wrong?"), max_length=LONGEST_TEXT)

    def __init__(self, *args: Any, speaks_for_itself: bool) -> None:
        super().__init__(*args)
        if speaks_for_itself:
            self.fields["comment"].required = False
            self.fields["comment"].label = _("Anything to add?")


class AppealForm(forms.Form):
    comment = ParagraphsField(label=_("Why should it be lifted?"), max_length=LONGEST_TEXT)


class HelpForm(forms.Form):
    name = forms.CharField(
        label=_("Your name on this site"), help_text=_("As well as you remember it."), max_length=_LONGEST_LINE
    )
    contact = forms.CharField(
        label=_("How can we reach you?"),
        help_text=_("A phone number, an e-mail address, or a player who knows you."),
        max_length=_LONGEST_LINE,
    )
    comment = ParagraphsField(label=_("Anything to add?"), max_length=LONGEST_TEXT, required=False)


class InvitationSignupForm(accounts.SignupForm):
    """The sign-up form under the site's controls: open, by invitation, or closed."""

    invitation = forms.CharField(label=_("Invitation code"), max_length=300)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        policy = selectors.controls().signup
        self.is_closed = policy == Controls.Signup.CLOSED
        if policy == Controls.Signup.INVITATION:
            self.order_fields(["invitation"])
        else:
            del self.fields["invitation"]

    def clean_invitation(self) -> str:
        typed: str = self.cleaned_data["invitation"]
        if not selectors.codes_like(typed, timezone.now()).exists():
            raise forms.ValidationError(BAD_CODE, code="invalid")
        return typed

    def clean(self) -> Any:
        if self.is_closed:
            raise forms.ValidationError(_("This site is not taking new players at present."), code="closed")
        return super().clean()

    @transaction.atomic
    def save(self, request: HttpRequest) -> User:
        """Use up the code in the transaction that makes the account, so that one use lets in one person."""
        if "invitation" in self.fields and not site.use_code(self.cleaned_data["invitation"], timezone.now()):
            raise forms.ValidationError({"invitation": BAD_CODE})
        return super().save(request)


def _terms() -> list[tuple[int, str]]:
    terms = [(days, ngettext("%(days)s day", "%(days)s days", days) % {"days": days}) for days in _TERMS_IN_DAYS]
    return [*terms, (_INDEFINITE, str(_("Until further notice")))]


class ReasonForm(forms.Form):
    """What a moderator is asked for any action."""

    reason = ParagraphsField(label=_("Reason"), help_text=_("The player will read this."), max_length=LONGEST_TEXT)
    key = IdempotencyKeyField()
    close = forms.BooleanField(label=_("Close the report too"), required=False, initial=True)

    # A subclass's own fields come before the reason.
    field_order = ["days", "name", "direction", "coins", "hours"]


class TermForm(ReasonForm):
    days = LenientChoiceField(label=_("For"), choices=_terms, coerce=int, initial=7)

    def until(self, now: datetime) -> datetime:
        days = self.cleaned_data["days"]
        if days == _INDEFINITE:
            return NO_END
        return now + timedelta(days=days)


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
    turn = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def aim_at(self, turn_number: int) -> None:
        """Show the form for this turn, whichever it was sent for, so that it agrees with the name above it."""
        self.initial["turn"] = turn_number
        self.data = {**dict(self.data.items()), "turn": turn_number}


class ReplyForm(forms.Form):
    reason = ParagraphsField(label=_("A reply, if you like"), max_length=LONGEST_TEXT, required=False)


class WhoseAccountForm(forms.Form):
    player = forms.CharField(label=_("The account’s name"), max_length=_LONGEST_LINE)

    def clean_player(self) -> User:
        if player := User.objects.named(self.cleaned_data["player"]):
            return player
        raise forms.ValidationError(_("No account has that name."), code="unknown")
