"""The kinds of game, and what each allows. Code asks `game.traits`, and does not guess from a game's other columns."""

from dataclasses import dataclass
from enum import StrEnum


class GameKind(StrEnum):
    """What `Game.kind` stores."""

    PRACTICE = "practice"
    DAILY = "daily"
    """An attempt at today's deal, or practice on an earlier day's."""
    PEOPLE = "people"
    """Started at a table in the lobby. Computers may fill its empty seats."""
    MATCH = "match"
    """One person's attempt at the deals of a same-cards match."""


@dataclass(frozen=True, kw_only=True)
class Traits:
    is_solo: bool = False
    """One person plays the computer. There is no chat, and no profile shows the game."""
    is_in_match: bool = False
    """Its result is compared with other people's. The stakes and the deadline are the match's, not the game's."""
    has_hints: bool = False
    """Even so, none is given while the deck is sealed."""
    has_stakes: bool = False
    is_rated: bool = False
    """Even so, a game that began with a computer in any seat is not rated."""
    allows_vacation: bool = False
    """A player's vacation stops their day clock."""
    has_shared_deck: bool = False
    """Other games are dealt the same cards, so the deck is sealed until its `SharedDeck` is released."""
    has_fixed_computer: bool = False
    """The computer answers the same position with the same move, for every player."""

    @property
    def is_practice(self) -> bool:
        """Nobody has anything at stake, so no moderator acts on the game, and it goes with its player's account."""
        return self.is_solo and not self.is_in_match


TRAITS = {
    GameKind.PRACTICE: Traits(is_solo=True, has_hints=True),
    GameKind.DAILY: Traits(is_solo=True, has_hints=True, has_shared_deck=True, has_fixed_computer=True),
    GameKind.PEOPLE: Traits(has_stakes=True, is_rated=True, allows_vacation=True),
    GameKind.MATCH: Traits(is_solo=True, is_in_match=True, has_shared_deck=True, has_fixed_computer=True),
}

# For queries.
SOLO_KINDS = [kind for kind, traits in TRAITS.items() if traits.is_solo]
PRACTICE_KINDS = [kind for kind, traits in TRAITS.items() if traits.is_practice]
VACATION_KINDS = [kind for kind, traits in TRAITS.items() if traits.allows_vacation]
