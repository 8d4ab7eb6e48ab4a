"""A shuffle that anyone can check. docs/shuffle.md gives the method, which never changes."""

import hmac
import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import Any, Self

from buraco.i18n import gettext as _
from buraco.rules.cards import Cards
from buraco.rules.errors import RecordError
from buraco.rules.formats import fields
from buraco.rules.modes import Mode

MOST_DEALS = 1000
LONGEST_CUT = 40
_BYTE_VALUES = 256


@dataclass(frozen=True, slots=True, kw_only=True)
class Shuffle:
    """All that one deal's deck follows from. Secrets and commitments are 64 hexadecimal digits."""

    commitment: str
    deal: int
    """Which deal of the game it is, from 1."""
    secret: str
    cuts: tuple[str, ...]
    """For each seat, and empty for one that did not cut."""
    is_starter_drawn: bool = True
    """False in a rematch, where the start moves on from the last game."""

    @classmethod
    def from_root(cls, root: str, deal: int = 1, cuts: tuple[str, ...] = (), *, is_starter_drawn: bool = True) -> Self:
        """The shuffle of one of a game's deals.

        `root` is the last deal's secret. Each earlier one is the hash of the next, and so tells nothing of it.
        """
        if not 1 <= deal <= MOST_DEALS:
            raise ValueError(f"A game has deals 1 to {MOST_DEALS}, and no deal {deal}.")
        secret = _hashed(root, MOST_DEALS - deal)
        return cls(
            commitment=_hashed(secret, deal), deal=deal, secret=secret, cuts=cuts, is_starter_drawn=is_starter_drawn
        )

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Read a record's shuffle. Raises `RecordError`."""
        values = fields.json_object(value)
        return cls(
            commitment=fields.required(values, "commitment", _read_hash),
            deal=fields.required(values, "deal", _read_deal),
            secret=fields.required(values, "secret", _read_hash),
            cuts=fields.required(values, "cuts", fields.list_of(_read_cut, 2, 4)),
            is_starter_drawn=fields.optional(values, "starter_drawn", fields.flag, True),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "commitment": self.commitment,
            "deal": self.deal,
            "secret": self.secret,
            "cuts": list(self.cuts),
            "starter_drawn": self.is_starter_drawn,
        }

    @property
    def keeps_commitment(self) -> bool:
        return _hashed(self.secret, self.deal) == self.commitment

    def deck(self, mode: Mode) -> Cards:
        """The pack after a Fisher-Yates shuffle."""
        cards = list(mode.pack)
        stream = self._stream(self.secret, "deck")
        for last in range(len(cards) - 1, 0, -1):
            other = _below(last + 1, stream)
            cards[last], cards[other] = cards[other], cards[last]
        return tuple(cards)

    def starter(self) -> int | None:
        """The seat that starts: drawn for the first deal, and one on for each later deal. None if not drawn."""
        if not self.is_starter_drawn:
            return None
        players = len(self.cuts)
        earlier_deals = self.deal - 1
        first_secret = _hashed(self.secret, earlier_deals)
        first_starter = _below(players, self._stream(first_secret, "starter"))
        return (first_starter + earlier_deals) % players

    def _stream(self, secret: str, purpose: str) -> Iterator[int]:
        """Endless random bytes that follow from the secret, the purpose and the cuts."""
        for block in count():
            message = "\n".join((purpose, *self.cuts, str(block)))
            yield from hmac.digest(bytes.fromhex(secret), message.encode(), "sha256")


def _below(bound: int, stream: Iterator[int]) -> int:
    """A fair random number below the bound. Bytes that would favour the low numbers are thrown away."""
    fair_bytes = _BYTE_VALUES - _BYTE_VALUES % bound
    return next(byte % bound for byte in stream if byte < fair_bytes)


def _hashed(secret: str, times: int) -> str:
    digest = bytes.fromhex(secret)
    for _time in range(times):
        digest = sha256(digest).digest()
    return digest.hex()


def _read_hash(value: object) -> str:
    digits = "".join(fields.text(value).lower().split())
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise RecordError(_("This should be 64 of the digits 0 to 9 and the letters a to f."))
    return digits


def _read_deal(value: object) -> int:
    deal = fields.number(value)
    if not 1 <= deal <= MOST_DEALS:
        raise RecordError(_("A deal’s number is from 1 to %(most)s.") % {"most": MOST_DEALS})
    return deal


def _read_cut(value: object) -> str:
    cut = fields.text(value)
    # A newline separates the cuts in what is hashed, and a lone surrogate cannot be encoded for it.
    if len(cut) > LONGEST_CUT or re.search("[\n\ud800-\udfff]", cut):
        raise RecordError(_("A cut is one line of at most %(most)s characters.") % {"most": LONGEST_CUT})
    return cut
