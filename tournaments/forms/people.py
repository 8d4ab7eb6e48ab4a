"""The forms in which people are named: a partner, a director, a list of entries, a late one and a correction."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from common.fields import ParagraphsField
from tournaments.forms.remedies import ReasonForm
from tournaments.models import Player
from tournaments.services.people import LONGEST_NAME

LONGEST_LIST = 30_000
_LONGEST_LINE = 200
_NO_HELP_FROM_THE_KEYBOARD = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class MemberField(forms.CharField):
    """A member's name, in any letter case, and with or without accents."""

    default_error_messages = {"unknown": _("No member is called “%(name)s”. Check the spelling.")}

    def __init__(self, suggestions: str = "", **kwargs: Any) -> None:
        """`suggestions` is the id of a datalist."""
        widget = forms.TextInput(_NO_HELP_FROM_THE_KEYBOARD | {"list": suggestions})
        super().__init__(max_length=_LONGEST_LINE, widget=widget, **kwargs)

    def clean(self, value: Any) -> User | None:
        name = super().clean(value)
        if not name:
            return None
        user = User.objects.named(name.removeprefix("@"))
        if not (user and user.is_member and user.is_active):
            raise forms.ValidationError(self.error_messages["unknown"], "unknown", {"name": name})
        return user


class PartnerForm(forms.Form):
    partner = MemberField("friends", required=False)


class DirectorForm(forms.Form):
    name = MemberField("members", label=_("A member’s name"))


class ListForm(forms.Form):
    names = ParagraphsField(max_length=LONGEST_LIST, widget=forms.Textarea(_NO_HELP_FROM_THE_KEYBOARD | {"rows": 5}))
    names_only = forms.BooleanField(label=_("Do not match names to members’ accounts"), required=False)

    def clean_names(self) -> str:
        text: str = self.cleaned_data["names"]
        for number, line in enumerate(text.splitlines(), 1):
            if len(line) > _LONGEST_LINE:
                message = _("Line %(number)s has more than %(most)s characters. Put one entry on each line.")
                raise forms.ValidationError(message, "long_line", {"number": number, "most": _LONGEST_LINE})
        return text


class _NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class SpellingForm(ReasonForm):
    def __init__(self, *args: Any, players: Iterable[Player], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._players = {f"player_{player.id}": player for player in players}
        widget = forms.TextInput(_NO_HELP_FROM_THE_KEYBOARD)
        boxes = {
            key: _NameField(label=player.name, initial=player.name, max_length=LONGEST_NAME, widget=widget)
            for key, player in self._players.items()
        }
        self.ask_first(**boxes)

    @property
    def names(self) -> dict[int, str]:
        """By player's id."""
        return {player.id: self.cleaned_data[key] for key, player in self._players.items()}


class LateEntryForm(ReasonForm):
    names = forms.CharField(
        label=_("Who"),
        max_length=_LONGEST_LINE,
        widget=forms.TextInput(_NO_HELP_FROM_THE_KEYBOARD | {"list": "left-out"}),
    )
