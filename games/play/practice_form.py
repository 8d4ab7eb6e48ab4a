"""The form that starts a practice game."""

from typing import Self

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from common.fields import LenientChoiceField
from games import choices
from games.forms import GameSettingsForm
from games.kinds import GameKind
from games.models import Game
from games.play.services.starting import PracticeSettings
from games.rule_sets.chosen import rules_of
from games.rule_sets.selectors import last_chosen


class PracticeForm(GameSettingsForm):
    level = LenientChoiceField(label=_("Computer"), choices=choices.levels, initial="easy", widget=forms.RadioSelect)

    @classmethod
    def like_last_game(cls, user: User | AnonymousUser, query: QueryDict | None = None) -> Self:
        """A blank form that starts from the settings of the user's latest practice game."""
        games = Game.objects.filter(seats__user=user.pk, kind=GameKind.PRACTICE) if user.pk else Game.objects.none()
        game = games.order_by("-created_at").first()
        if game is None:
            return cls(user=user, query=query)
        level = game.seats.values_list("level", flat=True).last()
        chosen = last_chosen(user.pk) or rules_of(game)
        last = {"mode": chosen.code, "players": game.players, "length": game.length, "level": level}
        return cls(initial=last, user=user, query=query)

    def practice(self) -> PracticeSettings:
        values = self.cleaned_data
        chosen = self.chosen_rules
        return PracticeSettings(
            chosen.mode, values["players"], values["length"], values["level"], rules_name=chosen.name
        )
