"""A tournament's settings, in one ready-made form for each way of playing it."""

from datetime import datetime, timedelta
from math import ceil
from typing import Any, ClassVar, cast

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from buraco.rules.deal import check_table_size
from buraco.tournaments import Score, System, rest_score
from buraco.tournaments.results import DEAL_COUNTS, VP_IN_A_MATCH
from common.fields import IdempotencyKeyField, LenientChoiceField, WholeNumberField
from common.text import one_line
from games import choices
from games.forms import ShortForm
from games.lobby.durations import expected_turns
from games.rule_sets.chosen import rules_of
from games.rule_sets.forms import RulesForm
from tournaments.models import Season, Tournament

LONGEST_NAME = 60
MOST_ROUNDS_OF_A_KIND = 12
SHORTEST_ROUND_MINUTES = 5
LONGEST_ROUND_MINUTES = 180
LONGEST_ROUND_DAYS = 90
MOST_REST_MP = 5000
_FURTHEST_START = timedelta(days=2 * 365)
# A director who types the hour at which the evening was called for may already be a little late.
_LATEST_START = timedelta(hours=1)
_SECONDS_ALLOWED_A_TURN = 30
_STEP = 5


def _entry_sizes() -> list[tuple[int, StrOrPromise]]:
    return [(2, _("Pairs")), (1, _("Single players"))]


def _deal_counts() -> list[tuple[int, str]]:
    return [(count, ngettext("%(count)s deal", "%(count)s deals", count) % {"count": count}) for count in DEAL_COUNTS]


def _round_counts() -> list[tuple[int, str]]:
    return [(count, str(count)) for count in range(MOST_ROUNDS_OF_A_KIND + 1)]


def _live_clocks() -> list[tuple[str, str]]:
    return [(key, name) for key, name in choices.clocks() if key in choices.LIVE_CLOCKS]


def _day_clocks() -> list[tuple[str, str]]:
    return [(key, name) for key, name in choices.public_clocks() if key in choices.DAY_CLOCKS]


class BoundedField(WholeNumberField):
    """Its refusal names the setting, since it is also shown at the top of the form."""

    def __init__(self, least: int, most: int, refusal: StrOrPromise, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.bounds = {"least": least, "most": most}
        self.refusal = refusal

    def validate(self, value: int | None) -> None:
        super().validate(value)
        if value is not None and not self.bounds["least"] <= value <= self.bounds["most"]:
            raise forms.ValidationError(self.refusal, "out_of_bounds", self.bounds)


class StartField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    default_error_messages = {"invalid": _("Enter a day and an hour, such as 2030-05-31 20:30.")}


class SettingsForm(RulesForm, ShortForm):
    """What the three have in common."""

    kind: ClassVar[Tournament.Form]
    title: ClassVar[StrOrPromise]
    pitch: ClassVar[StrOrPromise]
    route: ClassVar[str]
    offers_quick = False

    name = forms.CharField(label=_("Name of the tournament"), max_length=LONGEST_NAME, required=False)
    starts_at = StartField(label=_("Starts (optional)"), required=False)
    entry_size = LenientChoiceField(label=_("Who plays"), choices=_entry_sizes, coerce=int, initial=2)
    deals = LenientChoiceField(label=_("Each match"), choices=_deal_counts, coerce=int, initial=3)
    goes_on_by_itself = forms.BooleanField(label=_("The next round starts by itself"), required=False, initial=True)
    rest_vp = BoundedField(
        0,
        VP_IN_A_MATCH,
        _("A rest is worth from %(least)s to %(most)s victory points."),
        label=_("A rest’s victory points"),
        required=False,
    )
    rest_mp = BoundedField(
        0,
        MOST_REST_MP,
        _("A rest is worth from %(least)s to %(most)s match points."),
        label=_("A rest’s match points"),
        required=False,
    )
    season = forms.ModelChoiceField(Season.objects.all(), label=_("Season"), empty_label=_("No season"), required=False)
    key = IdempotencyKeyField()

    def __init__(self, *args: Any, tournament: Tournament | None = None, **kwargs: Any) -> None:
        """With a `tournament`, the form changes it."""
        super().__init__(*args, initial=self.initial_for(tournament) if tournament else {}, **kwargs)
        self.tournament = tournament
        self.fields["name"].widget.attrs["placeholder"] = self.title
        self.has_seasons = Season.objects.exists()
        self.folded = tuple(name for name in self.fields if name not in ("name", "starts_at"))

    def initial_for(self, tournament: Tournament) -> dict[str, Any]:
        """What is usual is left blank, so that it follows a change in the number of deals."""
        usual = rest_score(tournament.deals)
        return forms.model_to_dict(tournament) | {
            "mode": rules_of(tournament).code,
            "rest_vp": None if tournament.rest_vp == usual.vp else tournament.rest_vp,
            "rest_mp": None if tournament.rest_mp == usual.mp else intcomma(tournament.rest_mp),
        }

    @property
    def usual_rests(self) -> list[tuple[int, Score]]:
        """For each number of deals."""
        return [(deals, rest_score(deals)) for deals in DEAL_COUNTS]

    def clean_name(self) -> str:
        return one_line(self.cleaned_data["name"], LONGEST_NAME) or str(self.title)

    def clean_starts_at(self) -> datetime | None:
        starts_at: datetime | None = self.cleaned_data["starts_at"]
        if starts_at is None or (self.tournament and starts_at == self.tournament.starts_at):
            return starts_at
        if starts_at < timezone.now() - _LATEST_START:
            raise forms.ValidationError(_("That start is in the past."))
        if starts_at > timezone.now() + _FURTHEST_START:
            raise forms.ValidationError(_("That start is more than two years away."))
        return starts_at

    def clean_rest_mp(self) -> int | None:
        points: int | None = self.cleaned_data["rest_mp"]
        if points and points % _STEP:
            raise forms.ValidationError(_("A rest’s match points are a multiple of 5, as every score is."))
        return points

    def clean(self) -> None:
        if "mode" in self.cleaned_data and "entry_size" in self.cleaned_data:
            try:
                check_table_size(self.chosen_rules.mode, 2 * self.cleaned_data["entry_size"])
            except ValueError as error:
                self.add_error("entry_size", str(error))

    def columns(self) -> dict[str, object]:
        """Those of the tournament that a valid form describes."""
        values = self.cleaned_data
        usual = rest_score(values["deals"])
        copied = ("name", "starts_at", "entry_size", "deals", "goes_on_by_itself", "season")
        return {
            **{name: values[name] for name in copied},
            **self.chosen_rules.columns,
            "form": self.kind,
            "rest_vp": usual.vp if values["rest_vp"] is None else values["rest_vp"],
            "rest_mp": usual.mp if values["rest_mp"] is None else values["rest_mp"],
        }


class SittingForm(SettingsForm):
    """Rounds that are played one after another, at one sitting."""

    mitchell = LenientChoiceField(label=_("Mitchell rounds"), choices=_round_counts, coerce=int, initial=3)
    danish = LenientChoiceField(label=_("Danish rounds"), choices=_round_counts, coerce=int, initial=1)
    minutes = BoundedField(
        SHORTEST_ROUND_MINUTES,
        LONGEST_ROUND_MINUTES,
        _("A round has from %(least)s to %(most)s minutes."),
        label=_("Minutes for a round"),
        help_text=_("Leave it empty to allow enough for these rules and deals."),
        required=False,
    )

    def initial_for(self, tournament: Tournament) -> dict[str, Any]:
        minutes = tournament.round_time // timedelta(minutes=1)
        is_usual = minutes == _usual_minutes(tournament.mode, tournament.entry_size, tournament.deals)
        return super().initial_for(tournament) | {
            "mitchell": tournament.systems.count(System.MITCHELL),
            "danish": tournament.systems.count(System.DANISH),
            "minutes": None if is_usual else minutes,
        }

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("mitchell") == self.cleaned_data.get("danish") == 0:
            self.add_error("mitchell", _("A tournament needs at least one round."))

    def columns(self) -> dict[str, object]:
        values = self.cleaned_data
        usual = _usual_minutes(self.chosen_rules.mode.key, values["entry_size"], values["deals"])
        return super().columns() | {
            "systems": [System.MITCHELL] * values["mitchell"] + [System.DANISH] * values["danish"],
            "round_time": timedelta(minutes=values["minutes"] or usual),
        }


class EveningForm(SittingForm):
    kind = Tournament.Form.EVENING
    route = "tournaments:new"
    title = _("Club evening")
    pitch = _("Everyone plays on the site at the same time. Each round seats them, and the scores add themselves up.")

    clock = LenientChoiceField(label=_("Clock"), choices=_live_clocks, initial=choices.LIVE)
    has_same_cards = forms.BooleanField(
        label=_("The same cards at every table"),
        help_text=_("It takes out the luck of the deal. Nobody can watch."),
        required=False,
    )

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if values.get("minutes") and "clock" in values and "entry_size" in values:
            _check_time_for_a_lap(self, "minutes", timedelta(minutes=values["minutes"]))

    def columns(self) -> dict[str, object]:
        return super().columns() | {name: self.cleaned_data[name] for name in ("clock", "has_same_cards")}


class ClubhouseForm(SittingForm):
    kind = Tournament.Form.CLUBHOUSE
    route = "tournaments:new-in-clubhouse"
    title = _("In the clubhouse")
    pitch = _("With real cards. Players need no account, and each table enters its scores by a QR code.")

    goes_on_by_itself = forms.BooleanField(label=_("The next round starts by itself"), required=False)


class LeagueForm(SettingsForm):
    kind = Tournament.Form.LEAGUE
    route = "tournaments:new-league"
    title = _("League over days")
    pitch = _("Everyone meets everyone once, and plays when it suits them, before each round’s deadline.")

    days = BoundedField(
        1, LONGEST_ROUND_DAYS, _("A round has from %(least)s to %(most)s days."), label=_("Days for a round"), initial=7
    )
    has_same_cards = forms.BooleanField(
        label=_("Same-cards matches"),
        help_text=_("Nobody waits for a turn: opponents play the same cards against the computer."),
        required=False,
        initial=True,
    )
    clock = LenientChoiceField(
        label=_("Clock"),
        help_text=_("A deal takes 25 turns or more, so one deal in 14 days suits most clubs."),
        choices=_day_clocks,
        initial="4h",
    )

    def initial_for(self, tournament: Tournament) -> dict[str, Any]:
        clock = tournament.clock or self.base_fields["clock"].initial
        return super().initial_for(tournament) | {"days": tournament.round_time.days, "clock": clock}

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if not values["has_same_cards"] and {"days", "clock", "entry_size"} <= values.keys():
            _check_time_for_a_lap(self, "days", timedelta(days=values["days"]))

    def columns(self) -> dict[str, object]:
        values = self.cleaned_data
        return super().columns() | {
            "systems": [System.ROUND_ROBIN],  # The start fits it to the number of entries.
            "round_time": timedelta(days=values["days"]),
            "has_same_cards": values["has_same_cards"],
            "clock": "" if values["has_same_cards"] else values["clock"],
        }


READY_MADE = {cast("str", form.kind): form for form in (EveningForm, ClubhouseForm, LeagueForm)}


def _usual_minutes(mode: str, entry_size: int, deals: int) -> int:
    minutes = expected_turns(mode, 2 * entry_size, deals) * _SECONDS_ALLOWED_A_TURN / 60
    return min(ceil(minutes / _STEP) * _STEP, LONGEST_ROUND_MINUTES)


def _check_time_for_a_lap(form: SettingsForm, field: str, round_time: timedelta) -> None:
    lap = choices.CLOCKS[form.cleaned_data["clock"]].turn * 2 * form.cleaned_data["entry_size"]
    if round_time < lap:
        form.add_error(field, _("On this clock, the round could end before everyone has had a turn. Make it longer."))
