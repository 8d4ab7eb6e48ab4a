"""The forms that make a move, arrange a hand and set the table's options."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from buraco import rules


class CardsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> rules.Cards:
        try:
            return rules.parse_cards(" ".join(value or ()))
        except rules.NotationError as error:
            raise forms.ValidationError(str(error), code="invalid") from None


class MoveForm(forms.Form):
    """The table's one form. Once it is valid, `move` is the move, or None for an undo."""

    version = forms.IntegerField(
        error_messages=dict.fromkeys(
            ("required", "invalid"), _("The request did not say which table it was made from.")
        )
    )
    card = CardsField(required=False)
    action = forms.CharField(error_messages={"required": _("Press one of the table's buttons to make a move.")})

    move: rules.Move | None = None

    def clean(self) -> None:
        if self.errors:
            return
        action = " ".join(self.cleaned_data["action"].lower().split())
        cards = self.cleaned_data["card"]
        if action == "undo":
            return
        if action in (rules.Action.DRAW, rules.Action.TAKE):
            cards = ()  # Cards that happen to be selected do not stop a draw.
        elif action == rules.Action.DISCARD and len(cards) != 1:
            raise forms.ValidationError(_("Select exactly one card in your hand, then press Discard."), code="count")
        elif action.startswith(rules.Action.ADD) and not cards:
            raise forms.ValidationError(_("Select cards in your hand first, then the meld they go on."), code="count")
        try:
            self.move = rules.parse_move(f"{action} {rules.format_cards(cards)}".strip())
        except rules.NotationError as error:
            raise forms.ValidationError(str(error), code="invalid") from None

    def reason(self) -> str:
        """Why the form is not valid."""
        return next(str(error) for errors in self.errors.values() for error in errors)


class ArrangementForm(forms.Form):
    deal = forms.IntegerField()
    card = CardsField()


class OptionsForm(forms.Form):
    speed = forms.ChoiceField(
        label=_("Showing the others' turns"),
        choices=[
            ("slow", pgettext_lazy("speed", "Slow")),
            ("normal", pgettext_lazy("speed", "Normal")),
            ("fast", pgettext_lazy("speed", "Fast")),
            ("off", pgettext_lazy("speed", "At once")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    large_cards = forms.BooleanField(
        label=_("Large cards"), help_text=_("Bigger figures on every card."), required=False
    )
    four_colours = forms.BooleanField(
        label=_("Four colours"), help_text=_("Blue diamonds and green clubs."), required=False
    )
    ask_first = forms.BooleanField(
        label=_("Ask first"),
        help_text=_("Before you dirty a clean run, or discard a wild or a card that fits your melds."),
        required=False,
    )
    go_to_next = forms.BooleanField(
        label=_("Go to the next game"),
        help_text=_("After your discard in a game over days, if another is waiting for you."),
        required=False,
    )
    sound = forms.BooleanField(
        label=_("Sound"), help_text=_("Soft sounds for cards, runs and your turn."), required=False
    )
    shortcuts = forms.BooleanField(
        label=_("Keyboard shortcuts"), help_text=_("Single keys, such as D to draw."), required=False
    )

    def clean_speed(self) -> str:
        speed: str = self.cleaned_data["speed"] or self.initial["speed"]
        return speed

    def switches(self) -> list[forms.BoundField]:
        return [field for field in self if field.widget_type == "checkbox"]
