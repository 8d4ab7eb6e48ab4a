"""The settings of a new match."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from common import site_controls
from common.fields import IdempotencyKeyField, LenientChoiceField, ungrouped
from games import choices
from games.forms import ShortForm
from games.lobby.forms import BetField
from games.matches import models
from games.matches.models import FEWEST_PLAYERS, Match


class MatchForm(ShortForm):
    mode = LenientChoiceField(
        label=_("Mode"), choices=choices.modes, initial=choices.DEFAULT_MODE, widget=forms.RadioSelect
    )
    size = LenientChoiceField(label=_("Players"), choices=models.sizes, coerce=int, initial=FEWEST_PLAYERS)
    hours = LenientChoiceField(label=_("Time to play"), choices=models.durations, coerce=int, initial=72)
    length = LenientChoiceField(label=_("Length"), choices=models.lengths, coerce=int, initial=1)
    bet = BetField(label=_("Bet, in coins"))
    no_coins = forms.BooleanField(label=_("No coins"), required=False)
    key = IdempotencyKeyField()

    folded = ("bet", "length", "no_coins")

    def __init__(self, *args: Any, rivals: int, **kwargs: Any) -> None:
        """`rivals` is how many are challenged. The match must have a place for each."""
        super().__init__(*args, **kwargs)
        self.fields["size"].choices = [(size, name) for size, name in models.sizes() if size > rivals]  # type: ignore[attr-defined]
        self.allows_no_coins = site_controls.current().allows_no_bet

    def clean(self) -> None:
        """Where the host allows a match for no coins, a bet of 0 means the same as the box."""
        is_ticked = self.cleaned_data["no_coins"]
        if self.allows_no_coins and (is_ticked or ungrouped(str(self["bet"].data)) == "0"):
            self.errors.pop("bet", None)
            self.cleaned_data["bet"] = 0
        elif is_ticked:
            self.add_error(None, _("On this site, every game with people has a bet."))

    def match(self) -> Match:
        return Match(**{name: self.cleaned_data[name] for name in ("mode", "size", "hours", "length", "bet")})
