"""The settings of a game, which practice games and tables share."""

from django import forms
from django.utils.translation import gettext_lazy as _

from buraco import rules
from buraco.rules.deal import check_table_size
from common.fields import IdempotencyKeyField, LenientChoiceField
from common.forms import FormWithDefaults
from games import choices


class GameSettingsForm(FormWithDefaults):
    mode = LenientChoiceField(
        label=_("Mode"), choices=choices.modes, initial=choices.DEFAULT_MODE, widget=forms.RadioSelect
    )
    players = LenientChoiceField(
        label=_("Players"), choices=choices.table_sizes, coerce=int, initial=2, widget=forms.RadioSelect
    )
    length = LenientChoiceField(label=_("Length"), choices=choices.lengths, coerce=int, initial=1)
    key = IdempotencyKeyField()

    def clean(self) -> None:
        values = self.cleaned_data
        if "mode" in values and "players" in values:
            try:
                check_table_size(rules.MODES[values["mode"]], values["players"])
            except ValueError as error:
                self.add_error("players", str(error))
