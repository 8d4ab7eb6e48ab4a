"""Signing up and in, resetting a password, and the settings of an account."""

from typing import Any, cast

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import doors
from accounts.models import User
from common import time_zones
from common.fields import IdempotencyKeyField

_DOUBLE_TAP_SECONDS = 60


class NameJustTakenError(Exception):
    """Another sign-up, often the same one sent twice, took the name after this one was checked."""


class NewNameField(forms.CharField):
    """The name of a player who is about to be made: tidied, allowed and free."""

    widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"})
    # The name may well be their own, from another browser.
    default_error_messages = {"taken": _("That name is taken. If it is you, sign in below. If not, add your surname.")}

    def clean(self, value: Any) -> str:
        try:
            return User.objects.clean_new_name(super().clean(value))
        except forms.ValidationError as error:
            if error.code == "taken":
                raise forms.ValidationError(self.error_messages["taken"], code="taken") from None
            raise


class ChoosesPassword(forms.Form):
    """A mixin for allauth's forms with a new password. Spaces round it are dropped, so it works on any keyboard."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("password1", "password2"):
            cast("forms.CharField", self.fields[name]).strip = True
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].label = _("Password, again")


class SignupForm(ChoosesPassword, allauth.SignupForm):  # type: ignore[misc]
    key = IdempotencyKeyField()
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Name")
        self.fields["username"].help_text = _("Other players will see it.")
        self.fields["email"].label = _("E-mail, if you like")
        if settings.MAIL_ENABLED:
            self.fields["email"].help_text = _("For turn reminders, and to reset a forgotten password.")
        else:
            self.fields["email"].help_text = _("This site sends no mail at present.")

    def try_save(self, request: HttpRequest) -> Any:
        """Hash the password before `save` begins its transaction, which on SQLite holds up every other write."""
        self.password_hash = make_password(self.cleaned_data["password1"])
        return super().try_save(request)

    def save(self, request: HttpRequest) -> User:
        """Make the account. Raises `NameJustTakenError`."""
        try:
            with transaction.atomic():
                user: User = super().save(request)
                self._set_time_zone(user)
                # Before the commit, which a second tap may be waiting for.
                if self.cleaned_data["key"]:
                    cache.set(self._cache_key(), user.id, _DOUBLE_TAP_SECONDS)
        except IntegrityError:
            raise NameJustTakenError from None
        return user

    def account_just_made(self) -> User | None:
        """The account that this very form made a moment ago, if it has been sent twice."""
        user_id = cache.get(self._cache_key())
        if user_id is None:
            return None
        user = User.objects.filter(id=user_id, is_active=True).first()
        if user and user.check_password(self.data.get("password1", "")):
            return user
        return None

    def _set_time_zone(self, user: User) -> None:
        if self.cleaned_data["time_zone"] in time_zones.known():
            user.time_zone = self.cleaned_data["time_zone"]
            user.save(update_fields=["time_zone"])

    def _cache_key(self) -> str:
        return f"sign-up/{self.cleaned_data.get('key')}"


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or e-mail")
        if self.request:
            reset_url = doors.link(self.request, "account_reset_password")
            self.fields["password"].help_text = format_html(
                '<a href="{}">{}</a>', reset_url, _("Forgot your password?")
            )

    def clean_login(self) -> str:
        """Replace a name, however it was typed, with the one that is stored."""
        login: str = self.cleaned_data["login"].strip()
        if "@" in login:
            return login
        if user := User.objects.signing_in_as(login):
            return user.username
        if User.objects.spelled_like(login).exists():
            message = _("Several players have a name like that. Type yours with its accents and apostrophes.")
            raise forms.ValidationError(message, code="ambiguous")
        return login


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """Send the link only to a confirmed address, because anyone can have typed any other."""
        email: str = super().clean_email()
        confirmed = {"emailaddress__email": email.lower(), "emailaddress__verified": True}
        self.users = list(User.objects.filter(is_active=True, **confirmed))
        return email


class ResetPasswordKeyForm(ChoosesPassword, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(ChoosesPassword, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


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
