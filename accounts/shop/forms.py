"""Buying an item, giving one, and choosing a free face."""

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.shop.faces import FACES
from accounts.shop.models import LONGEST_NOTE, Item
from accounts.shop.services.presents import Gift
from common.fields import IdempotencyKeyField, WholeNumberField


class BuyForm(forms.Form):
    """Carries the price that the page showed, so that nobody pays one that has since changed."""

    price = WholeNumberField()


class FaceForm(forms.Form):
    face = forms.ChoiceField(choices=[(key, face.description) for key, face in FACES.items()])


class GiftForm(forms.Form):
    """With no price, the giver gives one of their own."""

    price = WholeNumberField(required=False)
    note = forms.CharField(
        label=_("A note, if you like"), required=False, widget=forms.TextInput({"maxlength": LONGEST_NOTE})
    )
    key = IdempotencyKeyField()
    # The id of a present that this one is given in return for.
    back = WholeNumberField(required=False, widget=forms.HiddenInput)

    def gift(self, item: Item) -> Gift:
        values = self.cleaned_data
        return Gift(item, values["price"], values["note"], values["key"], in_return_for=values["back"])
