"""The chat form."""

from django import forms

from games import choices


class ChatForm(forms.Form):
    text = forms.CharField(required=False)
    phrase = forms.ChoiceField(choices=choices.phrases, required=False)
