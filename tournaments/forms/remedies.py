"""The forms of a director's remedies. Each asks for the reason that the log will show."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from accounts.models import User
from buraco.rules.sides import SIDES
from buraco.tournaments.results import VP_IN_A_MATCH
from common.errors import RefusedError
from common.fields import IdempotencyKeyField, ScoreField, WholeNumberField
from common.forms import FormWithDefaults
from common.text import one_line
from common.time_left import span_in_words
from tournaments.models import Fixture, Player, Tournament
from tournaments.models.log import LONGEST_REASON
from tournaments.services.people import LONGEST_NAME

_MORE_MINUTES = (5, 10, 15, 30)
_MORE_DAYS = (1, 2, 3, 7)
_LARGEST_SCORE_A_DEAL = 10_000
_PLAYED = "played"
_BOTH = "both"

COMPUTER = "computer"
OWN_SEAT = "back"
_SOMEONE = "someone"


class ReasonForm(FormWithDefaults):
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        help_text=gettext_lazy("Everyone can read it in the tournament’s log."),
        max_length=LONGEST_REASON,
        widget=forms.TextInput({"list": "reasons", "autocomplete": "off"}),
        error_messages={"required": gettext_lazy("Give a reason, for the log.")},
    )
    key = IdempotencyKeyField()

    def ask_first(self, **fields: forms.Field) -> None:
        self.fields = fields | self.fields

    def clean_reason(self) -> str:
        return one_line(self.cleaned_data["reason"], LONGEST_REASON)


class TimeForm(ReasonForm):
    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        spans = [timedelta(minutes=count) for count in _MORE_MINUTES]
        if tournament.is_league:
            spans = [timedelta(days=count) for count in _MORE_DAYS]
        choices = [(span // timedelta(minutes=1), span_in_words(span)) for span in spans]
        minutes = forms.TypedChoiceField(
            label=_("How much more"), choices=choices, coerce=int, initial=choices[0][0], widget=forms.RadioSelect
        )
        self.ask_first(minutes=minutes)


class PenaltyForm(ReasonForm):
    vp = WholeNumberField(label=gettext_lazy("Victory points to take away"), required=False, max_value=VP_IN_A_MATCH)
    mp = ScoreField(label=gettext_lazy("Match points to take away"), required=False)

    field_order = ("vp", "mp")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A penalty is as often written with a minus as without.
        if self.is_bound:
            self.data = {**self.data, "vp": self.data.get("vp", "").strip().lstrip("-\N{MINUS SIGN}\N{EN DASH}")}

    def clean(self) -> None:
        values = self.cleaned_data
        if {"vp", "mp"} <= values.keys():
            values["vp"] = values["vp"] or 0
            values["mp"] = abs(values["mp"] or 0)
            if not (values["vp"] or values["mp"]):
                raise forms.ValidationError(_("Take away some victory points or some match points."))


class WalkoverForm(ReasonForm):
    def __init__(self, *args: Any, fixture: Fixture, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fixture = fixture
        choices = self.outcomes()
        required = {"required": _("Choose what happened.")}
        outcome = forms.ChoiceField(
            label=pgettext("in a match", "What happened"),
            choices=choices,
            widget=forms.RadioSelect,
            error_messages=required,
        )
        self.ask_first(outcome=outcome)

    def outcomes(self) -> list[tuple[str, str]]:
        names = self.fixture.names
        one = [(str(side), _("Absent: %(entry)s") % {"entry": name}) for side, name in enumerate(names)]
        return one if self.fixture.is_rest else [*one, (_BOTH, _("Both absent: neither scores"))]

    @property
    def absent(self) -> list[int]:
        outcome = self.cleaned_data["outcome"]
        if outcome == _PLAYED:
            return []
        return list(SIDES) if outcome == _BOTH else [int(outcome)]


class CorrectionForm(WalkoverForm):
    """It opens with the present result."""

    def __init__(self, *args: Any, fixture: Fixture, **kwargs: Any) -> None:
        super().__init__(*args, fixture=fixture, **kwargs)
        self.initial["outcome"] = _PLAYED
        if fixture.is_rest:
            return
        largest = fixture.round.tournament.deals * _LARGEST_SCORE_A_DEAL
        totals = {
            f"score{side}": ScoreField(label=name, largest=largest, required=False)
            for side, name in enumerate(fixture.names)
        }
        self.initial.update(zip(totals, fixture.scores, strict=False))
        self.ask_first(**totals)

    def outcomes(self) -> list[tuple[str, str]]:
        played = _("Rest") if self.fixture.is_rest else _("Played, with these totals")
        return [(_PLAYED, played), *super().outcomes()]

    @property
    def _has_totals(self) -> bool:
        return self.cleaned_data.get("outcome") == _PLAYED and not self.fixture.is_rest

    @property
    def scores(self) -> list[int]:
        return [self.cleaned_data[f"score{side}"] for side in SIDES] if self._has_totals else []

    def clean(self) -> None:
        for name in (f"score{side}" for side in SIDES):
            if self._has_totals and self.cleaned_data.get(name, 0) is None:
                self.add_error(name, _("Enter this side’s total."))


class SubstituteForm(ReasonForm):
    """`who` is `COMPUTER`, `OWN_SEAT`, the id of a player whom the first round left out, or whoever is named."""

    def __init__(
        self,
        *args: Any,
        tournament: Tournament,
        ways: Sequence[tuple[str, str]],
        spare: Sequence[Player],
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.tournament = tournament
        self.spare = {str(player.id): player for player in spare}
        choices = [*ways, *((key, player.display_name) for key, player in self.spare.items())]
        name = forms.CharField(
            label=_("Substitute’s name"),
            help_text="" if tournament.is_in_clubhouse else _("As it is on their account."),
            max_length=LONGEST_NAME,
            required=False,
            widget=forms.TextInput({"autocomplete": "off"}),
        )
        self.ask_first(name=name)
        if choices:
            choices.append((_SOMEONE, _("Someone else, named below")))
            self.ask_first(
                who=forms.ChoiceField(label=_("Who plays"), choices=choices, widget=forms.RadioSelect, required=False)
            )

    def clean(self) -> None:
        values = self.cleaned_data
        who = values.get("who") or _SOMEONE
        if who != _SOMEONE and values.get("name"):
            self.add_error("name", _("Choose from the list or type a name, but not both."))
        elif who in self.spare:
            values["substitute"] = self.spare[who].user or self.spare[who].name
        elif who == _SOMEONE and "name" in values:
            try:
                values["substitute"] = self._named(one_line(values["name"], LONGEST_NAME))
            except RefusedError as refusal:
                self.add_error("name", str(refusal))

    def _named(self, name: str) -> User | str:
        if not name:
            raise RefusedError(_("Say who plays."))
        if self.tournament.is_in_clubhouse:
            return name
        user = User.objects.named(name)
        if user is None or not user.is_member:
            raise RefusedError(_("No player is called %(name)s.") % {"name": name})
        return user
