"""The settings of a game, which practice games and tables share."""

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext_lazy as _

from buraco import rules
from buraco.rules.deal import check_table_size
from common.fields import IdempotencyKeyField, LenientChoiceField
from common.forms import FormWithDefaults
from games import choices


class ShortForm(FormWithDefaults):
    """A form that folds some fields away, behind a line that says what they hold."""

    folded: tuple[str, ...] = ()

    @property
    def is_unfolded(self) -> bool:
        """Whether a folded field may be at fault. A refusal names no field, and is often about the bet."""
        return any(name in self.errors for name in (*self.folded, NON_FIELD_ERRORS))

    @property
    def in_words(self) -> dict[str, str]:
        """Each field's value as a player reads it: a choice's name, or else the text in its box."""
        return {field.name: self._in_words(field) for field in self}

    def _in_words(self, field: forms.BoundField) -> str:
        value = field.value()
        if not isinstance(field.field, forms.ChoiceField):
            return str(value)
        if self.is_bound and not field.errors:
            value = self.cleaned_data[field.name]
        names = {str(option.data["value"]): str(option.choice_label) for option in field}
        return names.get(str(value), "")


class GameSettingsForm(ShortForm):
    mode = LenientChoiceField(
        label=_("Mode"), choices=choices.modes, initial=choices.DEFAULT_MODE, widget=forms.RadioSelect
    )
    players = LenientChoiceField(
        label=_("Players"), choices=choices.table_sizes, coerce=int, initial=2, widget=forms.RadioSelect
    )
    length = LenientChoiceField(label=_("Length"), choices=choices.lengths, coerce=int, initial=1)
    key = IdempotencyKeyField()

    folded: tuple[str, ...] = ("length",)

    def clean(self) -> None:
        values = self.cleaned_data
        if "mode" in values and "players" in values:
            try:
                check_table_size(rules.MODES[values["mode"]], values["players"])
            except ValueError as error:
                self.add_error("players", str(error))
