"""What players fill in."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import forms as accounts
from accounts.models import User
from common.fields import ParagraphsField
from moderation.models import Controls
from moderation.models.reports import LONGEST_TEXT
from moderation.services import site

_BAD_CODE = _("That invitation is not known, has been used, or has expired.")


class ReportForm(forms.Form):
    comment = ParagraphsField(label=_("What is wrong?"), max_length=LONGEST_TEXT)

    def __init__(self, *args: Any, speaks_for_itself: bool) -> None:
        super().__init__(*args)
        if speaks_for_itself:
            self.fields["comment"].required, self.fields["comment"].label = False, _("Anything to add?")


class AppealForm(forms.Form):
    comment = ParagraphsField(label=_("Why should it be lifted?"), max_length=LONGEST_TEXT)


class SignupForm(accounts.SignupForm):
    invitation = forms.CharField(label=_("Invitation code"), max_length=300)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_closed = site.controls().signup == Controls.Signup.CLOSED
        if site.controls().signup == Controls.Signup.INVITATION:
            self.order_fields(["invitation"])
        else:
            del self.fields["invitation"]

    def clean_invitation(self) -> str:
        typed: str = self.cleaned_data["invitation"]
        if not site.codes_like(typed, timezone.now()).exists():
            raise forms.ValidationError(_BAD_CODE, code="invalid")
        return typed

    def clean(self) -> Any:
        if self.is_closed:
            raise forms.ValidationError(_("This site is not taking new players at present."), code="closed")
        return super().clean()

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        """In the transaction that makes the account, so that one use lets in one person."""
        if "invitation" in self.fields and not site.use_code(self.cleaned_data["invitation"], timezone.now()):
            raise forms.ValidationError({"invitation": _BAD_CODE})
        super().custom_signup(request, user)
