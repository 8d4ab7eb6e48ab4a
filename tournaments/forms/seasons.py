"""Naming a season, and choosing its tournaments."""

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy as _

from common.fields import WholeNumberField
from common.text import one_line
from tournaments.models import Season, Tournament
from tournaments.models.seasons import LONGEST_NAME, MOST_THAT_COUNT


class _TournamentsField(forms.ModelMultipleChoiceField[Tournament]):
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: Tournament) -> str:
        return f"{obj.name} · {date_format(localdate(obj.starts_at or obj.created_at))}"


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    best = WholeNumberField(
        label=_("Tournaments that count"),
        help_text=_("Only each player’s best ones are added up, so anyone can miss an evening."),
        min_value=1,
        max_value=MOST_THAT_COUNT,
    )

    def __init__(self, data: QueryDict | None, season: Season) -> None:
        its_own = Q(season=season.id)
        initial = {"name": season.name, "best": season.best, "tournaments": Tournament.objects.filter(its_own)}
        super().__init__(data, initial=initial)
        on_offer = Tournament.objects.filter(its_own | Q(season=None)).exclude(stage=Tournament.Stage.CALLED_OFF)
        self.fields["tournaments"] = _TournamentsField(
            on_offer.order_by("-created_at"), label=_("Tournaments"), required=False
        )

    def clean_name(self) -> str:
        return one_line(self.cleaned_data["name"], LONGEST_NAME)
