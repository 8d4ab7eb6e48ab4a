"""What the table offers a player between turns, one thing at a time.

An app writes a `Finder`, and registers it in its `AppConfig.ready`. A table asks again after each turn, until it
`is_settled`, and on any message with the topic `offers`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto

from django.http import HttpRequest

from buraco import rules
from games.models import Seat
from games.store import StoredGame


class Rank(IntEnum):
    """Of several offers, the one that comes first here is shown."""

    ACCOUNT = auto()
    PROPOSAL = auto()
    NOTIFICATIONS = auto()
    COMPANY = auto()


@dataclass(frozen=True)
class Offer:
    key: str
    """An open page draws the offer again only when this changes, so that nothing typed into it is lost."""
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    """The template reads it as `offer.context`."""
    is_passing: bool = False
    """It needs no answer. A script shows it for one turn, and not again for a while."""
    is_lasting: bool = False
    """It stands until it is answered, so the table does not ask again after each turn."""


Finder = Callable[[HttpRequest, StoredGame, Seat], Offer | None]

_finders: dict[Finder, Rank] = {}


def register(finder: Finder, rank: Rank) -> None:
    _finders[finder] = rank


def first_offer(request: HttpRequest, stored: StoredGame, seat: Seat | None) -> Offer | None:
    if seat is None or not is_between_turns(stored, seat):
        return None
    for finder in sorted(_finders, key=_finders.__getitem__):
        if offer := finder(request, stored, seat):
            return offer
    return None


def is_settled(stored: StoredGame, seat: Seat) -> bool:
    """Whether, with no offer now, further turns cannot bring one. At a live table only a message can."""
    return stored.game.is_live and is_between_turns(stored, seat) and has_played_a_turn(stored, seat)


def is_between_turns(stored: StoredGame, seat: Seat | None) -> bool:
    """Whether the player can spare a moment: they have not drawn yet, and no live clock is running against them."""
    game = stored.game
    if seat is None or not seat.is_person or game.is_over:
        return False
    if game.turn != seat.number:
        return True
    return stored.deal.state.phase is rules.Phase.DRAW and not game.is_live


def has_played_a_turn(stored: StoredGame, seat: Seat) -> bool:
    """Whether the seat has had a turn in this game, and its player did not miss the latest."""
    has_had_a_turn = bool(stored.earlier_deals or stored.deal.hands[seat.number].news_from)
    return has_had_a_turn and not seat.misses_in_a_row
