"""The choice of rules, which every form that starts play has."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from buraco import rules
from common.errors import RefusedError
from games.choices import DEFAULT_MODE
from games.rule_sets import selectors
from games.rule_sets.chosen import ChosenRules, parse_code
from games.rule_sets.menu import Menu

# In a form's address, it says that the rest of the query is all that the form held before a visit to Our own rules.
RESUMED = "resumed"


class RulesField(forms.CharField):
    """Its value is a `ChosenRules.code`, which holds the rules themselves, so it outlives a change to saved ones."""

    def clean(self, value: Any) -> ChosenRules | None:
        code = super().clean(value)
        try:
            return parse_code(code) if code else None
        except RefusedError as refusal:
            raise forms.ValidationError(str(refusal), code="invalid_choice") from None


class RulesForm(forms.Form):
    """A form with a choice of rules, which parts/modes.html draws."""

    mode = RulesField(label=_("Rules"), initial=lambda: selectors.site_default().code)

    offers_quick = True

    def __init__(
        self, *args: Any, user: User | AnonymousUser | None = None, query: QueryDict | None = None, **kwargs: Any
    ) -> None:
        """A blank form preselects the rules in the page's `query`, or in `initial`, or those that `user` last chose."""
        super().__init__(*args, **kwargs)
        self.user_id: int | None = user.pk if user else None
        if self.is_bound:
            return
        self.initial = dict(self.initial)
        if query:
            self._fill_from(query)
        if "mode" not in self.initial and (last := selectors.last_chosen(self.user_id)):
            self.initial["mode"] = last.code
        if self.selected_rules is None and self.fields["mode"].required:
            self.initial["mode"] = self.default_rules.code

    def clean_mode(self) -> ChosenRules | None:
        chosen: ChosenRules | None = self.cleaned_data["mode"]
        if chosen and not self._offers(chosen.mode):
            raise forms.ValidationError(_("%(mode)s cannot be played here."), "not_offered", {"mode": chosen.title})
        return chosen

    @property
    def chosen_rules(self) -> ChosenRules:
        """Those of a valid form."""
        chosen: ChosenRules = self.cleaned_data["mode"]
        return chosen

    @property
    def selected_rules(self) -> ChosenRules | None:
        """Those that the page shows as selected, if the field holds any that are on offer."""
        code = self.data.get("mode") if self.is_bound else self.get_initial_for_field(self.fields["mode"], "mode")
        with suppress(RefusedError):
            selected = parse_code(str(code))
            return selected if self._offers(selected.mode) else None
        return None

    @property
    def default_rules(self) -> ChosenRules:
        default = selectors.site_default()
        return default if self._offers(default.mode) else ChosenRules(rules.MODES[DEFAULT_MODE])

    @cached_property
    def rules_menu(self) -> Menu:
        modes = [mode for mode in rules.MODES.values() if self._offers(mode)]
        saved = selectors.saved_by(self.user_id)
        return Menu.of(self.selected_rules, self.default_rules, saved, modes)

    def _offers(self, mode: rules.Mode) -> bool:
        return self.offers_quick or rules.takes_switches(mode)

    def _fill_from(self, query: QueryDict) -> None:
        if RESUMED in query:
            for name, field in self.fields.items():
                value = field.widget.value_from_datadict(query, {}, name)
                if value is not None:
                    self.initial[name] = value
        elif code := query.get("mode"):
            # The rules page's link has each switch as a parameter of its own.
            self.initial["mode"] = query.urlencode() if rules.SWITCHES.keys() & query.keys() else code
