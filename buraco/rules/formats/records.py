"""A deal's record: how it began and the moves that were made."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from buraco.i18n import gettext as _
from buraco.rules.cards import Cards, format_cards
from buraco.rules.deal import Deal, check_table_size
from buraco.rules.errors import NotationError, RecordError
from buraco.rules.events import Event
from buraco.rules.formats import fields, house_rules
from buraco.rules.formats.positions import check_copies, from_position, to_position
from buraco.rules.modes import Mode
from buraco.rules.moves import PLUS
from buraco.rules.mutable_deal import MutableDeal
from buraco.rules.refusals import IllegalMoveError, Reason
from buraco.rules.shuffles import Shuffle
from buraco.rules.turns import play_on

FORMAT = 1
HOUSE_RULES_FORMAT = 2
_DEFAULT_PLAYERS = 2
_MISSING_CARDS_SHOWN = 10


class Refusal(NamedTuple):
    move: int
    """The refused move's index."""
    reason: Reason
    message: str


class Replay(NamedTuple):
    deal: Deal
    """The deal after the last legal move."""
    events: tuple[tuple[Event, ...], ...]
    """Each legal move's events."""
    refused: Refusal | None


@dataclass(frozen=True, slots=True)
class Record:
    start: Deal
    moves: tuple[str, ...] = ()
    """As written, so that a mistyped move is refused in its turn like any other."""
    deck: Cards | None = None
    """The pack that `start` was dealt from. None where it was set up as a position."""
    shuffle: Shuffle | None = None

    ignored_keys: tuple[str, ...] = field(default=(), compare=False)
    """The keys of format 2 that it had, and that were passed over because it was read as format 1."""
    unknown_move: int | None = None
    """The index of the first move with a `+`, if it was read as format 1, which has no such move."""

    @property
    def vulnerable(self) -> tuple[bool, ...]:
        return self.start.vulnerable

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Read one record. Raises `RecordError` with the place and the cause."""
        values = fields.json_object(value)
        version = fields.optional(values, "format", fields.number, FORMAT)
        if version == HOUSE_RULES_FORMAT:
            return cls._read(values)
        if version != FORMAT:
            message = _("This version of Buraco reads formats 1 and 2, not format %(version)s.")
            raise RecordError(message % {"version": version}, "format")
        record = cls._read(_without_house_rules(values))
        ignored_keys = tuple(key for key in house_rules.KEYS if values.get(key) is not None)
        unknown_move = _first_with_plus(record.moves)
        if ignored_keys or unknown_move is not None:
            return replace(record, ignored_keys=ignored_keys, unknown_move=unknown_move)
        return record

    @classmethod
    def _read(cls, values: Mapping[str, Any]) -> Self:
        mode = house_rules.read_mode(values)
        vulnerable = house_rules.read_vulnerable(values)
        moves: tuple[str, ...] = fields.optional(values, "moves", fields.texts, ())
        has_deck = values.get("deck") is not None
        has_position = values.get("position") is not None
        if not has_deck and not has_position:
            raise RecordError(_("A record needs a “deck” or a “position”, and this one has neither."))
        if has_deck and has_position:
            raise RecordError(_("A record has either a “deck” or a “position”, and not both."))
        if has_position:
            position = fields.required(values, "position", fields.json_object)
            start = fields.required(values, "position", lambda _item: from_position(mode, position, vulnerable))
            return cls(start, moves)
        deck = fields.required(values, "deck", lambda item: _read_deck(item, mode))
        players = fields.optional(values, "players", lambda item: _read_players(item, mode), _DEFAULT_PLAYERS)
        starter = fields.optional(values, "starter", fields.seat_among(players), 0)
        shuffle = fields.optional(values, "shuffle", Shuffle.from_json, None)
        return cls(Deal.from_deck(mode, deck, players, starter, vulnerable), moves, deck, shuffle)

    def to_json(self) -> dict[str, Any]:
        """The record in the oldest format that holds it. Raises `RecordError` for rules that no switches give."""
        start = self.start
        changed = house_rules.write(start.mode, start.vulnerable)
        lays_several = self.unknown_move is None and _first_with_plus(self.moves) is not None
        version = HOUSE_RULES_FORMAT if changed or lays_several else FORMAT
        opening: dict[str, Any]
        if self.deck is None:
            opening = {"position": to_position(start)}
        else:
            opening = {"players": start.players, "starter": start.turn, "deck": format_cards(self.deck)}
        if self.shuffle:
            opening["shuffle"] = self.shuffle.to_json()
        return {"format": version, "mode": start.mode.key, **changed, **opening, "moves": list(self.moves)}

    def shuffle_fault(self) -> str:
        """Why the deal does not follow from its shuffle's commitment, or empty text if it does."""
        shuffle = self.shuffle
        if shuffle is None:
            return _("It has no commitment and secret to check.")
        if not shuffle.keeps_commitment:
            return _("The secret is not the one that was committed to.")
        if len(shuffle.cuts) != self.start.players or shuffle.deck(self.start.mode) != self.deck:
            return _("The deck is not the one that the secret and the cuts give.")
        if shuffle.starter() not in (None, self.start.turn):
            return _("The starter is not the one that the secret and the cuts give.")
        return ""

    def replay(self) -> Replay:
        """Play the moves up to the first that is refused."""
        state = MutableDeal(self.start)
        history = []
        refused = None
        for index, move in enumerate(self.moves):
            if index == self.unknown_move:
                message = _('A move with “+” needs "format": 2, and this record is of format 1.')
                refused = Refusal(index, Reason.NOT_A_MOVE, message)
                break
            try:
                history.append(play_on(state, move))
            except NotationError as error:
                refused = Refusal(index, Reason.NOT_A_MOVE, str(error))
                break
            except IllegalMoveError as error:
                refused = Refusal(index, error.reason, error.message)
                break
        if refused:
            # The refused move may have left the state half changed, so the moves before it are played again.
            legal_part = replace(self, moves=self.moves[: refused.move])
            return legal_part.replay()._replace(refused=refused)
        return Replay(state.as_deal(), tuple(history), None)


def _without_house_rules(values: Mapping[str, Any]) -> dict[str, Any]:
    """A record of format 1, less the keys that only format 2 gives a meaning."""
    known = {key: value for key, value in values.items() if key not in house_rules.KEYS}
    if isinstance(position := known.get("position"), Mapping):
        known["position"] = {key: value for key, value in position.items() if key != "must_meld"}
    return known


def _first_with_plus(moves: tuple[str, ...]) -> int | None:
    if PLUS not in "".join(moves):  # A file has millions of moves, so they are looked at one by one only if need be.
        return None
    return next(index for index, move in enumerate(moves) if PLUS in move)


def _read_deck(value: object, mode: Mode) -> Cards:
    deck = fields.cards(value)
    check_copies(deck, mode)
    if len(deck) < len(mode.pack):
        missing = list((Counter(mode.pack) - Counter(deck)).elements())
        message = _("The deck has %(size)s cards, and this mode needs all %(needed)s. Missing: %(cards)s")
        if not mode.is_plain:
            message = _("The deck has %(size)s cards, and these rules need all %(needed)s. Missing: %(cards)s")
        shown = format_cards(missing[:_MISSING_CARDS_SHOWN])
        if len(missing) > _MISSING_CARDS_SHOWN:
            shown += " …"
        raise RecordError(message % {"size": len(deck), "needed": len(mode.pack), "cards": shown})
    return deck


def _read_players(value: object, mode: Mode) -> int:
    players = fields.number(value)
    try:
        check_table_size(mode, players)
    except ValueError as error:
        raise RecordError(str(error)) from None
    return players
