"""What the table's templates may know of the game. Its row would lead them to every deal's hidden cards."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from uuid import UUID

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from buraco.rules import Mode
from games import archive
from games.display.numbers import points
from games.display.shared_decks import daily_deadline
from games.models import Game
from games.rule_sets.chosen import ChosenRules


@dataclass(frozen=True)
class GameFacts:
    _game: Game
    _mode: Mode
    deal_number: int

    @property
    def id(self) -> UUID:
        return self._game.id

    @cached_property
    def url(self) -> str:
        return self._game.get_absolute_url()

    @cached_property
    def rules(self) -> ChosenRules:
        return ChosenRules(self._mode, self._game.rules_name)

    @cached_property
    def title(self) -> str:
        return self.rules.title

    @property
    def length(self) -> str:
        return self._game.get_length_display()

    @property
    def terms(self) -> str:
        """What the title leaves out, such as “To 3,000 points · 6,000 coins”."""
        terms = [_("Daily deal"), date_format(self.day, _("j M"))] if self.day else [self.length]
        if self.is_in_match:
            terms.insert(0, _("Same-cards match"))
        if self._game.bet:
            terms.append(_("%(bet)s coins") % {"bet": points(self._game.bet)})
        return " · ".join(terms)

    @property
    def day(self) -> date | None:
        return self._game.day

    @property
    def daily_deadline(self) -> datetime | None:
        return daily_deadline(self._game, timezone.now())

    @property
    def commitment(self) -> str:
        return self._game.commitment

    @property
    def has_several_deals(self) -> bool:
        return self._game.length > 1

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    @property
    def is_solo(self) -> bool:
        return self._game.traits.is_solo

    @property
    def is_in_match(self) -> bool:
        return self._game.traits.is_in_match

    @property
    def is_organised(self) -> bool:
        return self._game.traits.is_organised

    @property
    def is_in_last_lap(self) -> bool:
        return self._game.turns_left is not None

    @property
    def why_sealed(self) -> str:
        return archive.why_sealed(self._game)

    @cached_property
    def has_hints(self) -> bool:
        return archive.has_hints(self._game, timezone.now())

    @cached_property
    def is_sealed(self) -> bool:
        return archive.is_sealed(self._game, timezone.now())
