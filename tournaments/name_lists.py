"""Reads a typed or pasted list of entries: one to a line, each a name or a pair of names."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from accounts import names

# What stands between two partners, from the surest to the least sure. "Rossi, Ana / Costa e Silva" is two names.
_SEPARATORS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"\t", r"[&/+;|\\]", r" [-–—] |[–—]", r",| (?:and|e|ed|y|com|con|with) ", r" {2,}")
)
_PAIR_WORDS = r"(?:pair|team|dupla|coppia|pareja)"
# Such as "1.", "2)", "#3", "4º", "Dupla 5:" or a bullet. A name may itself begin with a digit, as "4Aces" does.
_NUMBERING = re.compile(rf"^(?:(?:{_PAIR_WORDS} *|#)?\d+(?:[ºª°]? *[.):–—-]|[ºª°]? )|[-–—*•·])\s*", re.IGNORECASE)
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_DAY = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_MOMENT = rf"(?:{_DAY},? {_TIME}|{_TIME},? {_DAY})"
# The time and the sender, which a chat app puts before each copied message: "[30/12, 18:02] Lia:".
_STAMP = re.compile(rf"^\s*(?:\[{_MOMENT}\]|{_MOMENT} -) [^:]+:", re.IGNORECASE)
# What chat apps and editors leave in a line, and what makes a digit into an emoji.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\ufeff\ufe0f\u20e3]")
_DECORATION = re.compile(r"^[^\w]+|[^\w.)']+$")
# The words of titles and headings, in the site's languages, without accents.
_HEADINGS = frozenset(
    (
        *("no", "num", "number", "numero"),
        *("name", "names", "nome", "nomes", "nomi", "nombre", "nombres"),
        *("player", "players", "jogador", "jogadora", "jogadores", "giocatore", "giocatori", "jugador", "jugadores"),
        *("partner", "parceiro", "parceira", "compagno", "compagna", "companero", "companera"),
        *("pair", "pairs", "team", "teams", "dupla", "duplas", "coppia", "coppie", "pareja", "parejas"),
        *("entries", "list", "lista", "elenco", "of", "de", "di", "email", "phone", "telefone", "telefono"),
    )
)
_TITLE_WORDS = frozenset(("tournament", "torneio", "torneo", "campeonato", "campionato", "inscritos", "iscritti"))
_MOST_TITLES = 5


class Line(NamedTuple):
    number: int
    text: str
    names: list[str]


@dataclass(frozen=True)
class NameList:
    titles: list[str]
    """The lines at the top that name nobody."""
    lines: list[Line]


def read(text: str, *, in_pairs: bool) -> NameList:
    """Split each line into its names. A line may come out with any number of them."""
    messages = map(_without_stamp, text.splitlines())
    written = [(number, line) for number, line in enumerate(messages, 1) if any(map(str.isalpha, line))]
    lines = [Line(number, line, names_in(line, in_pairs=in_pairs)) for number, line in written]
    # Whatever stands above a spreadsheet's headings is a title, in any words.
    top = next((place for place, line in enumerate(lines[:_MOST_TITLES]) if _heads_columns(line.text)), 0)
    # Where every line looks like a title, as "Player 1" and "Player 2" do, none is.
    first = next((place for place in range(top, len(lines)) if not _is_title(lines[place].text)), 0)
    if in_pairs and first == 0 and _stands_above_pairs(lines):
        first = 1
    return NameList([names.tidy(line.text) for line in lines[:first]], [line for line in lines[first:] if line.names])


def _without_stamp(line: str) -> str:
    return _STAMP.sub("", _UNSEEN.sub("", line))


def _is_title(line: str) -> bool:
    return _is_headings(line) or line.rstrip(" *_").endswith(":") or not _words_in(line).isdisjoint(_TITLE_WORDS)


def _heads_columns(line: str) -> bool:
    return _is_headings(line) and len(names_in(line, in_pairs=True)) > 1


def _is_headings(line: str) -> bool:
    longer = {word for word in _words_in(line) if len(word) > 1}  # Without the letters of "Player A" and "Nº".
    return bool(longer) and longer <= _HEADINGS


def _words_in(line: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", names.plain_key_of(line).replace("e-mail", "email")))


def _stands_above_pairs(lines: list[Line]) -> bool:
    """Whether the first line is the only one that is not a pair, which makes it a title in any words."""
    sizes = [len(line.names) for line in lines]
    below = sizes[1:]
    return len(below) > 1 and sizes[0] == 1 and set(below) == {2}


def names_in(line: str, *, in_pairs: bool) -> list[str]:
    """In a list of single players, a row's cells are the parts of one name."""
    text = _NUMBERING.sub("", _without_stamp(line).replace("\u00a0", " ").strip())
    if not in_pairs:
        return [" ".join(cells)] if (cells := _cells(re.split(r"[\t;]", text))) else []
    for separator in _SEPARATORS:
        parts = _cells(separator.split(text))
        if len(parts) != 1:
            return parts
        if separator.search(text):  # The other cells held only a number or an address.
            text = parts[0]
    return _cells([text])


def _cells(parts: list[str]) -> list[str]:
    """The parts that could be names, without the quotation marks, ticks and emoji around them."""
    named = [part for part in parts if any(map(str.isalpha, part)) and "@" not in part]
    return [_DECORATION.sub("", names.tidy(part)) for part in named]
