"""Reads a typed or pasted list of entries: one to a line, each a name or a pair of names."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from accounts import names

# What stands between two partners, from the surest to the least sure. "Rossi, Ana / Costa e Silva" is two names.
_SEPARATORS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"\t", r"[&/+;|\\]", r" [-–—] |[–—]", r",", r" (?:and|e|ed|y|com|con|with) ", r" {2,}")
)
_PAIR_WORDS = r"(?:pair|team|dupla|coppia|pareja)"
# Such as "1.", "2)", "#3", "4º", "Dupla 5:" or a bullet. A name may itself begin with a digit, as "4Aces" does.
_NUMBERING = re.compile(rf"^(?:(?:{_PAIR_WORDS} *|#)?\d+(?:[ºª°]? *[.):–—-]|[ºª°]? )|[-–—*•·])\s*", re.IGNORECASE)
_DECORATION = re.compile(r"^[^\w]+|[^\w.)']+$")
# The words of titles and headings, in the site's languages, without accents.
_HEADINGS = frozenset(
    (
        *("n", "no", "num", "number", "numero", "o", "a", "b"),
        *("name", "names", "nome", "nomes", "nomi", "nombre", "nombres"),
        *("player", "players", "jogador", "jogadora", "jogadores", "giocatore", "giocatori", "jugador", "jugadores"),
        *("partner", "parceiro", "parceira", "compagno", "compagna", "companero", "companera"),
        *("pair", "pairs", "team", "teams", "dupla", "duplas", "coppia", "coppie", "pareja", "parejas"),
        *("entries", "inscritos", "inscricoes", "iscritti", "email", "phone", "telefone", "telefono"),
    )
)
_TITLE_WORDS = frozenset(("tournament", "torneio", "torneo", "campeonato", "campionato", "list", "lista", "elenco"))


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
    written = [(number, line) for number, line in enumerate(text.splitlines(), 1) if any(map(str.isalpha, line))]
    titles = []
    while written and _is_title(written[0][1]):
        titles.append(written.pop(0)[1])
    lines = [Line(number, line, names_in(line, in_pairs=in_pairs)) for number, line in written]
    if in_pairs and not titles and _stands_above_pairs(lines):
        titles.append(lines.pop(0).text)
    return NameList([names.tidy(title) for title in titles], [line for line in lines if line.names])


def _is_title(line: str) -> bool:
    words = set(re.findall(r"[^\W\d_]+", names.plain_key_of(line).replace("e-mail", "email")))
    return line.rstrip(" *_").endswith(":") or words <= _HEADINGS or bool(words & _TITLE_WORDS)


def _stands_above_pairs(lines: list[Line]) -> bool:
    """Whether the first line is the only one that is not a pair, which makes it a title in any words."""
    sizes = [len(line.names) for line in lines]
    below = sizes[1:]
    return len(below) > 1 and sizes[0] == 1 and set(below) == {2}


def names_in(line: str, *, in_pairs: bool) -> list[str]:
    """In a list of single players, a row's cells are the parts of one name."""
    text = _NUMBERING.sub("", line.replace("\u00a0", " ").strip())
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
