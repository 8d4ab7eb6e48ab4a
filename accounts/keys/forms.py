"""The forms of each way back in."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account import forms as allauth
from allauth.mfa.adapter import get_adapter
from allauth.mfa.webauthn import forms as webauthn
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms import ChoosesPassword
from accounts.keys import selectors, tokens
from accounts.models import User

_LONGEST_PASTE = 2000
_MOST_PASSKEYS = 10


class LinkForm(forms.Form):
    link = forms.CharField(label=_("Or paste the link here"), max_length=_LONGEST_PASTE)

    def clean_link(self) -> str:
        token = tokens.find_in(self.cleaned_data["link"])
        if token is None:
            raise forms.ValidationError(_("That is not a whole sign-in link. Copy all of it, to its end."), code="cut")
        return token


class SetPasswordForm(ChoosesPassword, allauth.SetPasswordForm):  # type: ignore[misc]
    """The password is typed once, since it can be shown."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["password2"]


class RequestCodeForm(allauth.RequestLoginCodeForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        try:
            email: str = super().clean_email()
        except forms.ValidationError:
            message = _("Too many codes have been asked for. Try again later, or use another way.")
            raise forms.ValidationError(message, code="too_often") from None
        return email


class ConfirmCodeForm(allauth.ConfirmLoginCodeForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["code"].widget.attrs["inputmode"] = "numeric"


@contextmanager
def _refusing_the_unreadable() -> Iterator[None]:
    """fido2 raises these for a credential with a part missing or cut short, and allauth lets them through."""
    try:
        yield
    except (LookupError, struct.error):
        raise get_adapter().validation_error("incorrect_code") from None


class UsePasskeyForm(webauthn.LoginWebAuthnForm):  # type: ignore[misc]
    def clean_credential(self) -> Any:
        with _refusing_the_unreadable():
            return super().clean_credential()


class AddPasskeyForm(webauthn.AddWebAuthnForm):  # type: ignore[misc]
    # Neither is asked for: a passkey is listed by its date, and always signs in by itself.
    name = forms.CharField(required=False, disabled=True)
    passwordless = forms.BooleanField(initial=True, disabled=True)

    def clean(self) -> Any:
        if selectors.passkeys_of(self.user).count() >= _MOST_PASSKEYS:
            message = _("An account can have %(most)s passkeys. Remove one first.")
            raise forms.ValidationError(message, code="full", params={"most": _MOST_PASSKEYS})
        with _refusing_the_unreadable():
            return super().clean()


class ConfirmByNameForm(forms.Form):
    """Stands in for the password of an account that has none, so that nothing final is done by a slip."""

    name = forms.CharField(widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        self.fields["name"].label = _("To confirm, type your name: %(name)s") % {"name": user.username}

    def clean_name(self) -> None:
        if names.plain_key_of(self.cleaned_data["name"]) != names.plain_key_of(self.user.username):
            raise forms.ValidationError(_("That is not your name."), code="wrong")
