"""The form that a link fills in."""

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.keys import tokens

_LONGEST_PASTE = 2000


class LinkForm(forms.Form):
    link = forms.CharField(
        label=_("Paste your link here"),
        max_length=_LONGEST_PASTE,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_link(self) -> str:
        token = tokens.find_in(self.cleaned_data["link"])
        if token is None:
            raise forms.ValidationError(_("That is not a whole sign-in link. Copy all of it, to its end."), code="cut")
        return token
