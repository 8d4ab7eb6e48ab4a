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
from accounts.inbox.models import Channel, Preferences

_POINT_BYTES, _AUTH_BYTES = 65, 16


def _hour_field(label: StrOrPromise, never: StrOrPromise) -> forms.TypedChoiceField:
    def choices() -> list[tuple[int | str, StrOrPromise]]:
        return [("", never), *((hour, time_format(time(hour), "H:i")) for hour in range(24))]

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
        self._switches = [(kind, channel) for kind in all_kinds() for channel in Channel]
        for kind, channel in self._switches:
            widget = forms.CheckboxInput({"aria-label": f"{all_kinds()[kind].label}: {channel.label}"})
            initial = self.instance.wants(kind, channel)
            self.fields[f"{kind}/{channel}"] = forms.BooleanField(required=False, initial=initial, widget=widget)

    def switches(self) -> list[tuple[StrOrPromise, list[forms.BoundField]]]:
        return [(kind.label, [self[f"{key}/{channel}"] for channel in Channel]) for key, kind in all_kinds().items()]

    def clean(self) -> None:
        start, end = self.cleaned_data.get("quiet_from"), self.cleaned_data.get("quiet_until")
        if (start is None) != (end is None) or (start is not None and start == end):
            self.add_error("quiet_until", _("Quiet hours need a beginning and a different end, or neither."))

    def save(self, commit: bool = True) -> Preferences:
        names = (f"{kind}/{channel}" for kind, channel in self._switches)
        self.instance.switched_off = [name for name in names if not self.cleaned_data[name]]
        self.instance.is_unsubscribed = not any(self.cleaned_data[f"{kind}/{Channel.MAIL}"] for kind in all_kinds())
        return super().save(commit)


def _decode(key: str) -> bytes:
    return b64decode(key + "=" * (-len(key) % 4), altchars="-_", validate=True)


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=1000)
    p256dh = forms.CharField(max_length=100)
    auth = forms.CharField(max_length=50)

    def clean(self) -> None:
        if self.errors:
            return
        if not push.is_known_service(self.cleaned_data["endpoint"]):
            raise forms.ValidationError(_("This browser uses a push service that the site does not know."))
        try:
            point, auth = (_decode(self.cleaned_data[name]) for name in ("p256dh", "auth"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            point = auth = b""
        if (len(point), len(auth)) != (_POINT_BYTES, _AUTH_BYTES):
            raise forms.ValidationError(_("The browser’s push keys cannot be read."))
