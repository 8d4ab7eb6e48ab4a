"""The settings of a game, which practice games and tables share."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from buraco import rules
from buraco.rules.deal import check_table_size
from buraco.rules.lengths import DEAL_COUNTS
from common.fields import IdempotencyKeyField, LenientChoiceField, WholeNumberField, ungrouped
from common.forms import FormWithDefaults
from games import choices
from games.rule_sets.forms import RESUMED, RulesForm

_ANOTHER_TARGET = "other"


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


def _read_length(text: str) -> int | str:
    return text if text == _ANOTHER_TARGET else int(text)


def _check_target(target: int) -> None:
    if target not in rules.ALL_TARGETS:
        message = _("A target is a multiple of 5, from 500 to 10,000 points. %(target)s is not.")
        raise forms.ValidationError(message, "range", {"target": intcomma(target)})


class LengthForm(ShortForm):
    """A usual length from a list, or any target. parts/length.html draws it, and `length` is the result."""

    length = LenientChoiceField(
        label=_("Length"),
        coerce=_read_length,
        initial=1,
        error_messages={
            "invalid_choice": _("A game lasts 1 to 4 deals, or to a multiple of 5 from 500 to 10,000 points.")
        },
    )
    target = WholeNumberField(
        label=_("Target"),
        help_text=_("Any multiple of 5, from 500 to 10,000 points."),
        required=False,
        validators=[_check_target],
    )

    offers_targets = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["length"].choices = self._lengths  # type: ignore[attr-defined]

    @property
    def is_to_a_target(self) -> bool:
        return bool(self["target"].value()) or str(self["length"].value()) not in map(str, DEAL_COUNTS)

    def clean(self) -> None:
        """A target that was typed outranks the list, since a page without scripts shows both."""
        super().clean()
        values = self.cleaned_data
        if target := values.pop("target", None):
            values["length"] = target
        elif values.get("length") == _ANOTHER_TARGET:
            del values["length"]
            if "target" not in self.errors:
                self.add_error("target", _("Type the target, or choose a length from the list."))

    def _in_words(self, field: forms.BoundField) -> str:
        if field.name != "length" or not self.is_bound or field.errors:
            return super()._in_words(field)
        length = self.cleaned_data.get("length")
        return choices.length_name(length) if length else str(_("Another target"))

    def _lengths(self) -> list[tuple[int | str, str]]:
        """An unusual target that the form already holds joins the list, so that it is one tap the next time."""
        lengths: dict[int | str, str] = dict(choices.lengths())
        held = ungrouped(str(self["length"].value()))
        with suppress(ValueError):
            lengths[int(held)] = choices.length_name(int(held))
        return [*lengths.items(), (_ANOTHER_TARGET, str(_("Another target")))]


class GameSettingsForm(RulesForm, LengthForm):
    players = LenientChoiceField(
        label=_("Players"), choices=choices.table_sizes, coerce=int, initial=2, widget=forms.RadioSelect
    )
    key = IdempotencyKeyField()

    folded: tuple[str, ...] = ("length", "target")

    def __init__(self, *args: Any, query: QueryDict | None = None, **kwargs: Any) -> None:
        super().__init__(*args, query=query, **kwargs)
        if not self.is_bound and RESUMED not in (query or {}):
            self._fit_table_size(query or QueryDict())

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if "mode" in values and "players" in values:
            try:
                check_table_size(self.chosen_rules.mode, values["players"])
            except ValueError as error:
                self.add_error("players", str(error))

    def _fit_table_size(self, query: QueryDict) -> None:
        """Quick is for two. Where the rules and the table size clash, what the address asks for comes first."""
        if asked := query.get("players"):
            self.initial["players"] = asked
        selected = self.selected_rules
        if selected is None or str(self.initial.get("players", 2)) in map(str, selected.mode.table_sizes):
            return
        if not asked:
            del self.initial["players"]
        elif not query.get("mode"):
            self.initial["mode"] = choices.DEFAULT_MODE
