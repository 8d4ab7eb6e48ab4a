"""The director's form for a name that was typed wrongly."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.forms.people import SpellingForm
from tournaments.services import spelling
from tournaments.services.rulings import Ruling
from tournaments.views.remedies import EntryRemedy


class CorrectName(EntryRemedy):
    form_class = SpellingForm
    title = gettext_lazy("Correct a name")

    def get_initial(self) -> dict[str, Any]:
        return {"reason": _("It was misspelt")}

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"players": self.entry.players.filter(user=None)}

    def explanation(self) -> list[str]:
        return [_("For someone with no account. A season adds up their tournaments only if the name is the same.")]

    def act(self, ruling: Ruling, form: SpellingForm) -> None:
        spelling.correct_names(ruling, self.tournament.id, form.names)
