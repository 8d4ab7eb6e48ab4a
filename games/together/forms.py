"""The forms that propose a time to meet or an ending."""

from datetime import date, datetime, time, timedelta

from django import forms
from django.forms.utils import from_current_timezone
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.together.models import Proposal

DAYS_AHEAD = 30
_USUAL_TIME = time(20)


def _days() -> list[tuple[str, str]]:
    today = timezone.localdate()
    days = [today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]
    names = [_("Today"), _("Tomorrow"), *(capfirst(date_format(day, _("D j M"))) for day in days[2:])]
    return [(day.isoformat(), name) for day, name in zip(days, names, strict=True)]


def _times() -> list[tuple[str, str]]:
    half_hours = [f"{hour:02}:{minute:02}" for hour in range(24) for minute in (0, 30)]
    return [(each, each) for each in half_hours]


def _usual_day() -> str:
    now = timezone.localtime()
    days_ahead = 0 if now.time() < _USUAL_TIME else 1
    return (now.date() + timedelta(days=days_ahead)).isoformat()


class MeetingForm(forms.Form):
    """Two lists, which every phone shows well and nobody can mistype. Once it is valid, `meets_at` is the moment."""

    day = forms.TypedChoiceField(
        label=gettext_lazy("Day"),
        choices=_days,
        coerce=date.fromisoformat,
        initial=_usual_day,
        error_messages={"invalid_choice": gettext_lazy("That day has passed, or is too far off. Choose another.")},
    )
    time = forms.TypedChoiceField(
        label=gettext_lazy("Time"), choices=_times, coerce=time.fromisoformat, initial=f"{_USUAL_TIME:%H:%M}"
    )

    meets_at: datetime | None = None

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.meets_at = from_current_timezone(datetime.combine(self.cleaned_data["day"], self.cleaned_data["time"]))
        except forms.ValidationError:
            raise forms.ValidationError(_("The clocks change at that hour. Choose another time.")) from None
        if self.meets_at <= timezone.now():
            raise forms.ValidationError(_("That time has passed. Choose a later one."))


class EndingForm(forms.Form):
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in (Proposal.Kind.LAST_DEAL, Proposal.Kind.CALL_OFF)])
