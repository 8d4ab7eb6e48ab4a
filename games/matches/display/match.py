"""A match as its own page and the lists of matches show it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Self
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games import editions
from games.display.labels import Pill, bet_in_words
from games.display.numbers import signed
from games.matches import results, selectors
from games.matches.display import comparison
from games.matches.display.standings import Standing, standings
from games.matches.models import FEWEST_PLAYERS, Entrant, Match, host_among
from games.models import Game
from games.rule_sets.chosen import ChosenRules, rules_of

_MOST_FACES = 3


@dataclass(frozen=True)
class ShownMatch:
    """The entrants' rows hold their results, so templates get them only as `standings`."""

    _match: Match
    _entrants: list[Entrant]
    _own: Entrant | None

    @classmethod
    def of(cls, match: Match, viewer_id: int | None) -> Self:
        """It makes no query if the match's `entrants__user` were prefetched."""
        entrants = list(match.entrants.all())
        return cls(match, entrants, next((each for each in entrants if each.user_id == viewer_id), None))

    @property
    def id(self) -> str:
        return str(self._match.id)

    @property
    def url(self) -> str:
        return self._match.get_absolute_url()

    @cached_property
    def rules(self) -> ChosenRules:
        return rules_of(self._match)

    @property
    def bet(self) -> int:
        return self._match.bet

    @property
    def deadline(self) -> datetime:
        return self._match.deadline

    @property
    def is_over(self) -> bool:
        return self._match.is_over

    @property
    def is_organised(self) -> bool:
        return self._match.is_organised

    @property
    def terms(self) -> str:
        return " · ".join([self.rules.title, self._match.get_length_display(), bet_in_words(self.bet)])

    @property
    def _mine(self) -> Entrant | None:
        """The viewer, if they have joined."""
        return self._own if self._own and self._own.has_joined else None

    @property
    def _joined(self) -> list[Entrant]:
        return [entrant for entrant in self._entrants if entrant.has_joined]

    @property
    def has_joined(self) -> bool:
        return self._mine is not None

    @property
    def is_invited(self) -> bool:
        return self._own is not None and self._own.is_invited and not self.is_over

    @property
    def free_places(self) -> int:
        return self._match.free_places(self._entrants)

    @property
    def may_join(self) -> bool:
        return not self.has_joined and (self.is_invited or self.free_places > 0)

    @property
    def may_leave(self) -> bool:
        if self._match.is_organised or self.is_over:
            return False
        return self._mine is not None and self._mine.game_id is None

    @property
    def may_stop_waiting(self) -> bool:
        is_waiting = self.free_places > 0 or any(entrant.is_invited for entrant in self._entrants)
        is_host = self._mine is not None and self._mine == host_among(self._entrants)
        return is_host and is_waiting and len(self._joined) >= FEWEST_PLAYERS and not self.is_over

    @property
    def has_rivals(self) -> bool:
        return any(entrant != self._mine and entrant.user.is_active for entrant in self._joined)

    @property
    def play_label(self) -> str:
        """Empty if the viewer has nothing to play."""
        if self._mine is None or not self._mine.is_playing:
            return ""
        return _("Carry on") if self._mine.game_id else _("Play")

    @property
    def game_id(self) -> UUID | None:
        return self._mine.game_id if self._mine else None

    @property
    def host(self) -> User | None:
        """Whoever invites the viewer."""
        if self._own and self._own.is_invited:
            return self._own.invited_by
        host = host_among(self._entrants)
        return host.user if host else None

    @property
    def heading(self) -> str:
        if self._mine and self.is_over:
            return results.verdict(self._match, self._entrants, self._mine)
        if self.is_invited:
            return _("%(name)s challenges you to a same-cards match") % {"name": self.host}
        if self.may_join:
            return _("%(name)s invites you to a same-cards match") % {"name": self.host}
        return _("Same-cards match")

    @property
    def situation(self) -> str:
        """What the viewer waits for, or why they cannot play."""
        mine = self._mine
        if mine and self.is_over:
            return results.payout(self._match, mine)
        if mine and mine.status == Entrant.Status.OUT:
            return _("You left a deal unfinished, so you come last.")
        if mine and mine.lead is not None:
            return _("You have finished. The result comes when everyone has, or when time is up.")
        if self._own and self._own.status == Entrant.Status.DECLINED and not self.may_join:
            return _("You are not taking part in this match.")
        if mine or self.may_join:
            return self._how_it_is_played
        return _("This match is over.") if self.is_over else _("This match has no free place.")

    @property
    def _how_it_is_played(self) -> str:
        if self.about_the_computer:
            return _("Everyone plays the same cards against the computer.")
        return _("Everyone plays the same cards against the same computer. The best lead wins.")

    @cached_property
    def _games(self) -> list[Game]:
        return list(selectors.games_of(self._match))

    @property
    def about_the_computer(self) -> str:
        """Empty unless an upgrade has changed the computer during the match."""
        if self._match.outcome == Match.Outcome.UNEVEN:
            return _("The computer was updated during this match, so its players did not all meet the same one.")
        if self.is_over or not any(map(editions.is_outdated, self._games)):
            return ""
        warning = _(
            "The computer was updated during this match. Unless everyone who plays meets the same one, nobody wins."
        )
        return " ".join([warning, _("The stakes then go back.")]) if self.bet else warning

    @property
    def winners(self) -> list[User]:
        return [entrant.user for entrant in self._entrants if entrant.has_won] if self._mine else []

    @property
    def faces(self) -> list[User]:
        return [entrant.user for entrant in self._others or self._joined][:_MOST_FACES]

    @cached_property
    def standings(self) -> list[Standing]:
        if self.is_over:
            is_ranked = self._match.outcome == Match.Outcome.PLAYED
        else:
            is_ranked = editions.are_alike([game.edition for game in self._games])
        return standings(self._match, self._entrants, self._mine, is_ranked=is_ranked)

    @property
    def has_several_deals(self) -> bool:
        return self._match.length > 1

    @property
    def free_places_in_words(self) -> str:
        count = self.free_places
        return ngettext("%(count)s free place", "%(count)s free places", count) % {"count": count}

    @cached_property
    def comparisons(self) -> list[comparison.Link]:
        if self._mine is None or not self.is_over:
            return []
        return comparison.links_to_deals(self._match, comparison.plays_in(self._match, self._joined), self._mine)

    @property
    def _others(self) -> list[Entrant]:
        present = [each for each in self._entrants if each.has_joined or (each.is_invited and not self.is_over)]
        return [entrant for entrant in present if entrant != self._own]

    @property
    def title(self) -> str:
        """In a list: the other players."""
        return ", ".join(str(entrant.user) for entrant in self._others) or _("Your match")

    @property
    def status(self) -> Pill:
        """In a list: what the viewer has to do, or how it ended."""
        if self.is_invited:
            return Pill(_("Challenges you"), is_highlighted=True)
        if self.play_label:
            return Pill(self.play_label, is_highlighted=True)
        if self.is_over:
            return Pill(self.heading)
        return Pill(_("Waiting for others"))

    @property
    def coins(self) -> str:
        """What the viewer won or lost."""
        return _("%(coins)s coins") % {"coins": signed(self._mine.coins)} if self._mine and self._mine.coins else ""
