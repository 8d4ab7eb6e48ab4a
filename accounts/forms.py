from typing import Any, cast

from allauth.account import forms as allauth
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from common import time_zones
from common.fields import IdempotencyKeyField

_DOUBLE_TAP_SECONDS = 60


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    key = IdempotencyKeyField()
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Name")
        self.fields["username"].help_text = _("Other players will see it.")
        self.fields["password2"].label, self.fields["email"].label = _("Password, again"), _("E-mail, if you like")
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["email"].help_text = (
            _("For turn reminders, and to reset a forgotten password.")
            if settings.MAIL_ENABLED
            else _("This site sends no mail at present.")
        )

    def validate_unique_email(self, value: str) -> str:
        """Only a confirmed address is taken, or a stranger could keep its owner out by typing it."""
        if EmailAddress.objects.filter(email=value, verified=True).exists():
            raise forms.ValidationError(_("That address belongs to an account. Sign in with it."), code="taken")
        return value

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        if key := self.cleaned_data["key"]:
            cache.set(f"sign-up/{key}", user.id, _DOUBLE_TAP_SECONDS)
        if (zone := self.cleaned_data["time_zone"]) in time_zones.known():
            user.time_zone = zone
            user.save(update_fields=["time_zone"])

    def account_just_made(self) -> User | None:
        user = User.objects.filter(id=cache.get(f"sign-up/{self.cleaned_data.get('key')}", 0), is_active=True).first()
        return user if user and user.check_password(self.data.get("password1", "")) else None

    def try_save(self, request: HttpRequest) -> Any:
        try:
            with transaction.atomic():
                return super().try_save(request)
        except IntegrityError:
            raise NameJustTakenError from None


class NameJustTakenError(Exception):
    """Another sign-up, often the same one sent twice, took the name after this one was checked."""


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or e-mail")

    def clean_login(self) -> str:
        """A name that a moderator has replaced still works, until someone else takes it."""
        login: str = super().clean_login()
        if "@" in login or not (key := names.key_of(login)) or User.objects.filter(name_key=key).exists():
            return login
        return User.objects.filter(former_name_key=key).values_list("username", flat=True).last() or login


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """Only to a confirmed address: anyone can have typed any other."""
        email: str = super().clean_email()
        confirmed = {"emailaddress__email": email.lower(), "emailaddress__verified": True}
        self.users = list(User.objects.filter(is_active=True, **confirmed))
        return email


class TimeZoneForm(forms.Form):
    time_zone = forms.ChoiceField(label=_("Time zone"))

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {"time_zone": user.time_zone}
        cast("forms.ChoiceField", self.fields["time_zone"]).choices = time_zones.choices(user.time_zone)


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."), code="wrong")
