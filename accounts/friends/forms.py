"""The search for a player by name."""

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Find a player by name"),
        required=False,
        max_length=names.LONGEST,
        widget=forms.SearchInput({"autocomplete": "off"}),
    )
