"""A user's notification settings, and a browser's subscription to push."""

from base64 import b64decode
from datetime import time
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.formats import time_format
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.inbox import push
from accounts.inbox.kinds import all_kinds
from accounts.inbox.models import Channel, Preferences, switch_name

# The sizes of a browser's public key and of its secret, as Web Push fixes them.
_POINT_BYTES = 65
_AUTH_BYTES = 16


def _hour_field(label: StrOrPromise, never: StrOrPromise) -> forms.TypedChoiceField:
    def choices() -> list[tuple[int | str, StrOrPromise]]:
        hours = [(hour, time_format(time(hour), "H:i")) for hour in range(24)]
        return [("", never), *hours]

    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, required=False)


class PreferencesForm(forms.ModelForm[Preferences]):
    quiet_from = _hour_field(_("Quiet from"), _("No quiet hours"))
    quiet_until = _hour_field(_("Quiet until"), _("No quiet hours"))
    digest_hour = _hour_field(_("Daily digest"), _("No digest: mail me as things happen"))

    class Meta:
        model = Preferences
        fields = ("quiet_from", "quiet_until", "digest_hour")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        in_use = [kind for kind in all_kinds().values() if kind.is_in_use()]
        self.kinds = [kind for kind in in_use if self.instance.user.is_staff or not kind.is_for_staff]
        for kind in self.kinds:
            for channel in Channel:
                self.fields[switch_name(kind.key, channel)] = forms.BooleanField(
                    required=False,
                    initial=self.instance.wants(kind.key, channel),
                    widget=forms.CheckboxInput({"aria-label": f"{kind.label}: {channel.label}"}),
                )

    def switches(self) -> list[tuple[StrOrPromise, list[forms.BoundField]]]:
        """The rows of the page's table: each kind's label, with a checkbox for each channel."""
        return [(kind.label, [self[switch_name(kind.key, channel)] for channel in Channel]) for kind in self.kinds]

    def clean(self) -> None:
        start = self.cleaned_data.get("quiet_from")
        end = self.cleaned_data.get("quiet_until")
        if start is None and end is None:
            return
        if start is None or end is None or start == end:
            self.add_error("quiet_until", _("Quiet hours need a beginning and a different end, or neither."))

    def save(self, commit: bool = True) -> Preferences:
        switches = [switch_name(kind.key, channel) for kind in self.kinds for channel in Channel]
        self.instance.switched_off = [name for name in switches if not self.cleaned_data[name]]
        wants_mail = any(self.cleaned_data[switch_name(kind.key, Channel.MAIL)] for kind in self.kinds)
        self.instance.is_unsubscribed = not wants_mail
        return super().save(commit)


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=1000)
    p256dh = forms.CharField(max_length=100)
    auth = forms.CharField(max_length=50)
    former = forms.CharField(max_length=1000, required=False)

    def clean(self) -> None:
        if self.errors:
            return
        if not push.is_known_service(self.cleaned_data["endpoint"]):
            raise forms.ValidationError(_("This browser uses a push service that the site does not know."))
        if not _are_valid_keys(self.cleaned_data["p256dh"], self.cleaned_data["auth"]):
            raise forms.ValidationError(_("The browser’s push keys cannot be read."))


def _are_valid_keys(p256dh: str, auth: str) -> bool:
    try:
        point = _decode(p256dh)
        secret = _decode(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == _POINT_BYTES and len(secret) == _AUTH_BYTES


def _decode(key: str) -> bytes:
    """Read URL-safe base64, which browsers send without its padding."""
    padding = "=" * (-len(key) % 4)
    return b64decode(key + padding, altchars="-_", validate=True)
