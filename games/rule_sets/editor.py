"""The form of Our own rules: a name, and an answer for every switch."""

from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from buraco import rules
from buraco.rules.cards import RANKS
from common.errors import RefusedError
from games.choices import DEFAULT_MODE
from games.rule_sets.chosen import LONGEST_NAME, ChosenRules, tidy_name
from games.rule_sets.questions import NO_RANKS, SOME_RANKS, Question, questions
from games.rule_sets.wording import ORDER, rank_label
from games.rules_query import as_text

_COMMON = 5


class AskedSwitch(NamedTuple):
    field: forms.BoundField
    question: Question


def starting_points() -> list[ChosenRules]:
    """The modes that take switches, and the named rule sets."""
    modes = [mode for mode in rules.MODES.values() if rules.takes_switches(mode)]
    return [ChosenRules(mode) for mode in (*modes, *(rule_set.mode for rule_set in rules.RULE_SETS.values()))]


class OwnRulesForm(forms.Form):
    name = forms.CharField(
        label=_("A name for these rules"),
        help_text=_("Everyone who sees your table will see it."),
        error_messages={"required": _("Give your rules a name, so that you can find them next time.")},
        widget=forms.TextInput({"maxlength": LONGEST_NAME, "autocomplete": "off"}),
    )
    ranks = forms.MultipleChoiceField(
        label=_("The ranks that you choose"),
        choices=[(rank, rank_label(rank)) for rank in RANKS],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, *args: Any, start: ChosenRules, **kwargs: Any) -> None:
        """`start` gives the mode, and the answer to each switch that is left out."""
        super().__init__(*args, **kwargs)
        self.start = start if rules.takes_switches(start.mode) else ChosenRules(rules.MODES[DEFAULT_MODE])
        self._questions = questions()
        self._values = rules.switch_values(self.start.mode)
        for name, question in self._questions.items():
            self.fields[name] = forms.ChoiceField(
                label=question.text,
                choices=[(as_text(value), question.answers.get(value, value)) for value in self._answers(name)],
                widget=forms.RadioSelect,
                required=False,
            )
        ranks = self._values["sets"]
        sets = ranks or NO_RANKS
        self.initial = {name: as_text(value) for name, value in self._values.items()}
        self.initial |= {"name": self.start.name, "ranks": list(ranks)}
        self.initial["sets"] = sets if sets in self._answers("sets") else SOME_RANKS

    @property
    def common(self) -> list[AskedSwitch]:
        return [AskedSwitch(self[name], self._questions[name]) for name in ORDER[:_COMMON]]

    @property
    def others(self) -> list[AskedSwitch]:
        return [AskedSwitch(self[name], self._questions[name]) for name in ORDER[_COMMON:]]

    @property
    def is_unfolded(self) -> bool:
        return any(asked.field.errors for asked in self.others)

    def clean_name(self) -> str:
        try:
            name = tidy_name(self.cleaned_data["name"])
        except RefusedError as refusal:
            raise forms.ValidationError(str(refusal), code="max_length") from None
        if not any(letter.isalnum() for letter in name):
            raise forms.ValidationError(_("The name needs a letter or a digit."), code="invalid")
        return name

    def clean(self) -> None:
        if self.errors.keys() - {"name"}:
            return
        values = self._values | {name: self._value_of(name) for name in ORDER if self.cleaned_data[name]}
        if self.cleaned_data["sets"] == SOME_RANKS and not values["sets"]:
            self.add_error("sets", _("Tick the ranks that may form sets, or choose None."))
            return
        try:
            self._mode = rules.with_switches(rules.MODES[self.start.mode.key], values)
        except rules.SwitchError as error:
            self.add_error(error.switch, str(error))

    def chosen_rules(self) -> ChosenRules:
        return ChosenRules(self._mode, self.cleaned_data["name"])

    def _answers(self, name: str) -> list[Any]:
        """The values on offer, in the order of their words if every one has any."""
        worded = list(self._questions[name].answers)
        if name == "sets":
            return worded
        values = list(rules.SWITCHES[name].values)
        return worded if len(worded) == len(values) else values

    def _value_of(self, name: str) -> Any:
        answer = self.cleaned_data[name]
        if name == "sets":
            return {NO_RANKS: "", SOME_RANKS: "".join(self.cleaned_data["ranks"])}.get(answer, answer)
        return next(value for value in self._answers(name) if as_text(value) == answer)
