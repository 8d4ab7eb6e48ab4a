"""The settings of a new match."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from common.fields import IdempotencyKeyField, LenientChoiceField
from games.lobby.forms import StakesForm
from games.matches import models
from games.matches.models import FEWEST_PLAYERS, Match
from games.rule_sets.forms import RulesForm


class MatchForm(RulesForm, StakesForm):
    size = LenientChoiceField(label=_("Players"), choices=models.sizes, coerce=int, initial=FEWEST_PLAYERS)
    hours = LenientChoiceField(label=_("Time to play"), choices=models.durations, coerce=int, initial=72)
    length = LenientChoiceField(label=_("Length"), choices=models.lengths, coerce=int, initial=1)
    key = IdempotencyKeyField()

    folded = ("bet", "length", "no_coins")

    def __init__(self, *args: Any, rivals: int, **kwargs: Any) -> None:
        """`rivals` is how many are challenged. The match must have a place for each."""
        super().__init__(*args, **kwargs)
        self.fields["size"].choices = [(size, name) for size, name in models.sizes() if size > rivals]  # type: ignore[attr-defined]

    def match(self) -> Match:
        terms = {name: self.cleaned_data[name] for name in ("size", "hours", "length", "bet")}
        return Match(**self.chosen_rules.columns, **terms)
