"""Form fields that accept what people really type."""

import re
import secrets
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

# Groups of three digits, with the same mark between all of them.
_GROUPED = re.compile(r"\d{1,3}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*")
_MOST_DIGITS = 15
# Phones and word processors turn a hyphen into a dash or a true minus.
_MINUS = "[-\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}]"
# A loss has a minus before or after it, or brackets round it.
_LOSS = re.compile(rf"{_MINUS}(.+)|(.+){_MINUS}|\((.+)\)")
_SCORE_STEP = 5


def ungrouped(text: str) -> str:
    """`6.000`, `6,000` and `6 000` become `6000`. Anything else is left as it is."""
    text = " ".join(text.split())
    return re.sub(r"\D", "", text) if _GROUPED.fullmatch(text) else text


class LenientChoiceField(forms.TypedChoiceField):
    """A choice in any letter case, with spaces around it or separators in a number."""

    def to_python(self, value: Any) -> str:
        return ungrouped(str(super().to_python(value))).lower()


class WholeNumberField(forms.IntegerField):
    """A whole number that may have separators. Django's own field would read `6.000` as six."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
    default_error_messages = {"invalid": _("Enter a whole number, such as 6000 or 6,000.")}

    def to_python(self, value: Any) -> int | None:
        digits = "" if value is None else ungrouped(str(value))
        if not digits:
            return None
        if not digits.isdecimal() or len(digits) > _MOST_DIGITS:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return int(digits)


class ScoreField(WholeNumberField):
    """Points as people write them, such as `1.540`, `1,540`, `+20` or `-35`, from `-largest` to `largest`."""

    # The keypad that iPhones show for a numeric field has no minus.
    widget = forms.TextInput({"autocomplete": "off"})
    default_error_messages = {
        "invalid": _("Enter a whole number, such as 1540 or −35."),
        "step": _("%(score)s cannot be right: points come in multiples of 5."),
        "size": _("%(score)s cannot be right: points here lie between −%(largest)s and %(largest)s."),
    }

    def __init__(self, *, largest: int = 10_000, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.largest = largest

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip()
        loss = _LOSS.fullmatch(text)
        digits = loss[loss.lastindex or 0] if loss else text.removeprefix("+")
        size = super().to_python(digits)
        if size is None and text:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return -size if loss and size else size

    def validate(self, value: int | None) -> None:
        super().validate(value)
        if value is None:
            return
        params = {"score": intcomma(value), "largest": intcomma(self.largest)}
        if abs(value) > self.largest:
            raise forms.ValidationError(self.error_messages["size"], code="size", params=params)
        if value % _SCORE_STEP:
            raise forms.ValidationError(self.error_messages["step"], code="step", params=params)


class IdempotencyKeyField(forms.SlugField):
    """A random key, made when the form is shown, by which a service can tell that it has been sent twice."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(max_length=32, required=False, initial=lambda: secrets.token_hex(8))


class ParagraphsField(forms.CharField):
    """Text with plain line ends. A browser counts a line end as one character, but sends it as two."""

    widget = forms.Textarea({"rows": 3})

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return "\n".join(text.splitlines())


def whole_number_in(values: QueryDict, name: str) -> int:
    """A number from a link or a button. One that is missing or cannot be read is 0."""
    digits = values.get(name, "").strip()
    if digits.isdecimal() and len(digits) <= _MOST_DIGITS:
        return int(digits)
    return 0
