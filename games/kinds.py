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
    ORGANISED = "organised"
    """An organiser seated the players, as at a tournament's table."""
    DUPLICATE = "duplicate"
    """The same, with the cards that the organiser's other tables get."""


@dataclass(frozen=True, kw_only=True)
class Traits:
    is_solo: bool = False
    """One person plays the computer. There is no chat, and no profile shows the game."""
    is_in_match: bool = False
    """Its result is compared with other people's. The stakes and the deadline are the match's, not the game's."""
    is_organised: bool = False
    """Its result counts towards something larger, so its players can neither end it early nor ask for a rematch."""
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

    @property
    def has_gallery(self) -> bool:
        """It is not public, but its organiser may let people watch."""
        return self.is_organised and not self.has_shared_deck


TRAITS = {
    GameKind.PRACTICE: Traits(is_solo=True, has_hints=True),
    GameKind.DAILY: Traits(is_solo=True, has_hints=True, has_shared_deck=True, has_fixed_computer=True),
    GameKind.PEOPLE: Traits(has_stakes=True, is_rated=True, allows_vacation=True),
    GameKind.MATCH: Traits(is_solo=True, is_in_match=True, has_shared_deck=True, has_fixed_computer=True),
    GameKind.ORGANISED: Traits(is_organised=True),
    GameKind.DUPLICATE: Traits(is_organised=True, has_shared_deck=True),
}

# For queries.
SOLO_KINDS = [kind for kind, traits in TRAITS.items() if traits.is_solo]
PRACTICE_KINDS = [kind for kind, traits in TRAITS.items() if traits.is_practice]
ORGANISED_KINDS = [kind for kind, traits in TRAITS.items() if traits.is_organised]
VACATION_KINDS = [kind for kind, traits in TRAITS.items() if traits.allows_vacation]
