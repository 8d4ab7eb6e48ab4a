"""The forms that take a match's figures: at the table on a phone, and at the director's desk from paper."""

from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from buraco import rules
from buraco.rules.sides import SIDES
from common.errors import RefusedError
from common.fields import ScoreField, WholeNumberField
from tournaments import sheets
from tournaments.services.scorecards import Sender
from tournaments.sheets import DealFigures, Sheet, SideFigures

_COLUMNS = {"base": _("Base"), "cards": _("Card points")}
# Far beyond any pack, so that `sheets` gives the cause for a figure that is merely too large.
_LARGEST = 999_995


class Box(NamedTuple):
    """A figure, and the tick that makes it negative, since a phone's number pad may have no minus."""

    figure: forms.BoundField
    minus: forms.BoundField


class SideBoxes(NamedTuple):
    boxes: list[Box]
    closed: forms.BoundField


def _figure_field(label: Any = "", **attrs: str) -> ScoreField:
    widget = forms.TextInput({"autocomplete": "off", "maxlength": "12", **attrs})
    return ScoreField(label=label, largest=_LARGEST, required=False, widget=widget)


def _signed(form: forms.Form, name: str) -> int:
    """The figure in a `Box`."""
    figure: int = form.cleaned_data[name] or 0
    return -abs(figure) if form.cleaned_data[f"{name}_minus"] else figure


class ClaimForm(forms.Form):
    """Who is asking, and from which version of the scorecard."""

    version = WholeNumberField(widget=forms.HiddenInput)
    side = forms.TypedChoiceField(
        choices=[(side, side) for side in SIDES],
        coerce=int,
        error_messages={"required": _("Choose which side you are, so that the other can confirm.")},
    )

    @property
    def sender(self) -> Sender:
        return Sender(self.cleaned_data["side"], self.cleaned_data["version"])


class DealForm(ClaimForm):
    """One deal, at the table. A box left empty is 0."""

    number = WholeNumberField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for side in SIDES:
            for column, label in _COLUMNS.items():
                self.fields[f"{column}_{side}"] = _figure_field(label, inputmode="numeric")
                self.fields[f"{column}_{side}_minus"] = forms.BooleanField(required=False)
            self.fields[f"closed_{side}"] = forms.BooleanField(required=False)

    @staticmethod
    def initial_for(deal: DealFigures) -> dict[str, Any]:
        initial: dict[str, Any] = {}
        for side, figures in enumerate(deal):
            initial[f"closed_{side}"] = figures.has_closed
            for column in _COLUMNS:
                figure = getattr(figures, column)
                initial |= {f"{column}_{side}": abs(figure), f"{column}_{side}_minus": figure < 0}
        return initial

    @property
    def sides(self) -> list[SideBoxes]:
        return [
            SideBoxes(
                [Box(self[f"{column}_{side}"], self[f"{column}_{side}_minus"]) for column in _COLUMNS],
                self[f"closed_{side}"],
            )
            for side in SIDES
        ]

    @property
    def deal(self) -> DealFigures:
        return tuple(map(self._figures_of, SIDES))

    def clean(self) -> None:
        for side in SIDES:
            if all(self.cleaned_data.get(f"{column}_{side}", 0) is None for column in _COLUMNS):
                self.add_error(f"cards_{side}", _("Enter this side’s points too. If it made none, type 0."))

    def _figures_of(self, side: int) -> SideFigures:
        has_closed = self.cleaned_data[f"closed_{side}"]
        return SideFigures(_signed(self, f"base_{side}"), _signed(self, f"cards_{side}"), has_closed)


class PaperForm(forms.Form):
    """A whole match, by its two totals."""

    round = WholeNumberField(widget=forms.HiddenInput)
    table = WholeNumberField(label=_("Table"), error_messages={"required": _("Type the table’s number.")})
    cut_short = forms.BooleanField(label=_("Time ran out, and deals were dropped"), required=False)

    def __init__(self, *args: Any, deals: int, mode: rules.Mode, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.deals = deals
        self.mode = mode
        for row in self._boxes():
            for name, labels in row.items():
                self._add_box(name, labels)
        if not self.is_bound:
            self.fields["table"].widget.attrs["autofocus"] = True

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in names] for names in self._names()]

    @property
    def minuses(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.endswith("_minus")]

    @property
    def sheet(self) -> Sheet:
        totals = tuple(_signed(self, f"total_{side}") for side in SIDES)
        return Sheet(typed_totals=totals, cut_short=self.cleaned_data["cut_short"])

    def clean(self) -> None:
        for name in self._names()[0]:
            if self.cleaned_data.get(name, 0) is None:
                self.add_error(name, _("Enter this side’s points too. If it made none, type 0."))

    def _add_box(self, name: str, labels: str) -> None:
        self.fields[name] = _figure_field(inputmode="numeric", **{"aria-labelledby": labels})
        self.fields[f"{name}_minus"] = forms.BooleanField(
            required=False, widget=forms.CheckboxInput({"aria-describedby": labels})
        )

    def _boxes(self) -> list[dict[str, str]]:
        """The fields of each row, in the order in which they are typed, with the ids of the headings over each."""
        return [{f"total_{side}": f"name-{side}" for side in SIDES}]

    def _names(self) -> list[list[str]]:
        return [list(row) for row in self._boxes()]

    def _figures(self) -> list[list[int | None]]:
        return [[self.cleaned_data[name] for name in names] for names in self._names()]


class PaperDealsForm(PaperForm):
    """A whole match, deal by deal. In a deal that has any figure, a box left empty is 0."""

    @property
    def sheet(self) -> Sheet:
        played = [[figure or 0 for figure in row] for row in self._figures() if _is_filled(row)]
        deals = tuple((SideFigures(row[0], row[1]), SideFigures(row[2], row[3])) for row in played)
        return Sheet(deals, cut_short=len(deals) < self.deals)

    def clean(self) -> None:
        if self.errors:
            return
        filled = [_is_filled(row) for row in self._figures()]
        if not all(filled):
            self._check_dropped(filled)
        for number, deal in enumerate(self.sheet.deals, 1):
            try:
                sheets.check_deal(deal, self.mode)
            except RefusedError as refusal:
                column = "cards" if isinstance(refusal, sheets.CardPointsError) else "base"
                side = max(SIDES, key=lambda side: abs(getattr(deal[side], column)))
                self.add_error(f"deal_{number}_{column}_{side}", str(refusal))
                return

    def _add_box(self, name: str, labels: str) -> None:
        """There is no room for a tick beside each of these, so a phone shows its keyboard, which has a minus."""
        self.fields[name] = _figure_field(**{"aria-labelledby": labels})

    def _check_dropped(self, filled: list[bool]) -> None:
        played = filled.index(False)
        if played == 0 or any(filled[played:]):
            message = _("Deal %(number)s is empty.")
        elif not self.cleaned_data["cut_short"]:
            message = _("Deal %(number)s is empty. If it was not played, tick “Time ran out”.")
        else:
            return
        raise forms.ValidationError(message % {"number": played + 1})

    def _boxes(self) -> list[dict[str, str]]:
        return [
            {
                f"deal_{number}_{column}_{side}": f"deal-{number} name-{side} {column}-{side}"
                for side in SIDES
                for column in _COLUMNS
            }
            for number in range(1, self.deals + 1)
        ]


def _is_filled(row: list[int | None]) -> bool:
    return any(figure is not None for figure in row)
