"""The chat form."""

from django import forms

from games import choices

_LARGEST_ID = 2**63 - 1


class ChatForm(forms.Form):
    """One line, typed or ready-made, or else the id of a player to mute or unmute."""

    text = forms.CharField(required=False)
    phrase = forms.ChoiceField(choices=choices.phrases, required=False)
    mute = forms.IntegerField(min_value=1, max_value=_LARGEST_ID, required=False)
    unmute = forms.IntegerField(min_value=1, max_value=_LARGEST_ID, required=False)
