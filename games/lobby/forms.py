"""The lobby's forms."""

import re
from typing import Any, Self

from django import forms
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from common import site_controls
from common.fields import IdempotencyKeyField, LenientChoiceField, WholeNumberField, ungrouped
from games import choices
from games.forms import GameSettingsForm, ShortForm
from games.lobby.models import Table
from games.models import Game
from games.rule_sets.forms import RulesField, RulesForm
from games.rule_sets.selectors import last_chosen, site_default

HIGHEST_BET = 1_000_000_000


class BetField(WholeNumberField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(initial=lambda: intcomma(settings.MINIMUM_BET), **kwargs)

    def validate(self, value: int | None) -> None:
        super().validate(value)
        if value is not None and not settings.MINIMUM_BET <= value <= HIGHEST_BET:
            limits = {"least": intcomma(settings.MINIMUM_BET), "most": intcomma(HIGHEST_BET)}
            raise forms.ValidationError(_("A bet is at least %(least)s coins, and at most %(most)s."), "range", limits)


class ClockField(LenientChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label=_("Clock"), initial="3d", **kwargs)

    def to_python(self, value: Any) -> str:
        """`3`, `3 day` and `3 days` all mean `3d`. Likewise `4 hours` means `4h`, and `5 min` means `5m`."""
        typed = re.fullmatch(r"(\d+) ?(|days?|h|hours?|min|minutes?)", key := super().to_python(value))
        return typed[1] + (typed[2][:1] or "d") if typed else key


class StakesForm(ShortForm):
    """A bet, or no coins where the host allows that."""

    bet = BetField(label=_("Bet, in coins"))
    no_coins = forms.BooleanField(label=_("No coins"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.allows_no_coins = site_controls.current().allows_no_bet

    @property
    def is_unlisted(self) -> bool:
        """Whether the game stays out of the lobby. There, a bet of 0 means the same as the box."""
        return True

    def clean(self) -> None:
        is_ticked = self.cleaned_data["no_coins"]
        is_zero = ungrouped(str(self["bet"].data)) == "0"
        if self.allows_no_coins and (is_ticked or (is_zero and self.is_unlisted)):
            self.errors.pop("bet", None)
            self.cleaned_data |= {"bet": 0, "no_coins": True}
        elif is_ticked:
            message = _("On this site, every game with people has a bet.")
            self.add_error("no_coins", forms.ValidationError(message, "not_allowed"))
        super().clean()


class TableForm(StakesForm, GameSettingsForm):
    clock = ClockField(choices=choices.clocks)
    seat = LenientChoiceField(label=_("Your seat"), choices=choices.seats, coerce=int, initial=0)
    private = forms.BooleanField(
        label=_("Private"), required=False, widget=forms.CheckboxInput({"data-needed-for": f"clock={choices.NO_CLOCK}"})
    )

    folded = ("bet", "length", "target", "seat", "private", "no_coins")

    def __init__(self, *args: Any, is_challenge: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_challenge = is_challenge

    @classmethod
    def like(cls, last: dict[str, Any], free_coins: int, **kwargs: Any) -> Self:
        """A blank form that starts from an earlier one's `settings_to_keep`, with its bet if that is still possible."""
        initial = dict(last)
        bet = initial.pop("bet", 0)
        if settings.MINIMUM_BET <= bet <= free_coins:
            initial["bet"] = intcomma(bet)
        form = cls(initial=initial, **kwargs)
        if not form.allows_no_coins:
            form.initial.pop("no_coins", None)
        return form

    @property
    def is_unlisted(self) -> bool:
        return self.is_challenge or bool(self.cleaned_data["private"])

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("no_coins") and not self.is_challenge:
            self.cleaned_data["private"] = True
        clock = self.cleaned_data.get("clock")
        if clock and choices.CLOCKS[clock].needs_private_table:
            self.cleaned_data["private"] = True

    def settings_to_keep(self) -> dict[str, Any]:
        """The rules are left out, since every form shares the memory of those."""
        return {name: value for name, value in self.cleaned_data.items() if name not in ("key", "mode")}

    def table(self) -> Table:
        values = self.cleaned_data
        return Table(
            **self.chosen_rules.columns,
            players=values["players"],
            length=values["length"],
            bet=values["bet"],
            clock=values["clock"],
            is_private=values["private"],
        )

    def chosen_seat(self) -> int:
        """At a table of two, North counts as South, and West as East."""
        return int(self.cleaned_data["seat"] % self.cleaned_data["players"])


class PlayNowForm(RulesForm, ShortForm):
    """No rules chosen means any plain mode."""

    mode = RulesField(label=_("Rules"), required=False)
    bet = BetField(label=_("Bet up to"))
    clock = ClockField(choices=choices.public_clocks)
    key = IdempotencyKeyField()

    folded = ("mode", "bet", "clock")

    @classmethod
    def like(cls, last: dict[str, Any], user: User | AnonymousUser, query: QueryDict | None) -> Self:
        """A blank form that starts from an earlier one's `settings_to_keep`.

        Until the player has used it, only house rules are preselected, since any plain mode finds a table sooner.
        """
        usual = last_chosen(user.pk) or site_default()
        is_choosing = last.get("has_chosen_rules", not usual.is_plain)
        return cls(initial=last | {"mode": usual.code if is_choosing else ""}, user=user, query=query)

    def settings_to_keep(self) -> dict[str, Any]:
        has_chosen_rules = self.cleaned_data["mode"] is not None
        return {"bet": self["bet"].value(), "clock": self.cleaned_data["clock"], "has_chosen_rules": has_chosen_rules}


class SeatForm(forms.Form):
    seat = LenientChoiceField(choices=choices.seats, coerce=int, empty_value=None, required=False)

    def number(self) -> int | None:
        """The chosen seat. None means any, and so does a value that cannot be read."""
        return self.cleaned_data["seat"] if self.is_valid() else None


class FilterForm(forms.Form):
    mode = LenientChoiceField(label=_("Mode"), choices=lambda: [("", _("Any mode")), *choices.modes()], required=False)
    players = LenientChoiceField(
        label=_("Players"), choices=lambda: [("", _("Two or four")), *choices.table_sizes()], required=False
    )
    clock = LenientChoiceField(
        label=_("Clock"), choices=lambda: [("", _("Any clock")), *choices.public_clocks()], required=False
    )
    bet = WholeNumberField(label=_("Bet up to"), required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args, auto_id="filter-%s", label_suffix="")  # type: ignore[misc]

    def apply(self, rows: QuerySet[Table] | QuerySet[Game]) -> QuerySet[Any]:
        """Filter the rows. A filter that cannot be read is left out, and the page shows its error."""
        self.is_valid()
        lookups = {"mode": "mode", "players": "players", "clock": "clock", "bet": "bet__lte"}
        chosen = {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}
        return rows.filter(**{lookups[name]: value for name, value in chosen.items()})
