"""Who meets whom. A round is a list of tables, and a table with one entry is a rest.

With an odd count, Mitchell and round robin add a phantom as the last entry. A late entry therefore takes the
phantom's place and changes nobody else's opponents.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from buraco.i18n import gettext as _
from buraco.tournaments.results import Results, System
from buraco.tournaments.standings import standings

Tables: TypeAlias = list[tuple[int, ...]]


def most_rounds(system: System, entries: int) -> int | None:
    """How many rounds the system can pair before two entries would meet again. None if it allows that."""
    tables = _table_count(entries)
    return {System.MITCHELL: tables, System.DANISH: None, System.ROUND_ROBIN: 2 * tables - 1}[system]


def check_systems(systems: Sequence[System], entries: int) -> None:
    """Raise `ValueError`, with the cause, unless this many entries can play these rounds."""
    if System.ROUND_ROBIN in systems and len(set(systems)) > 1:
        raise ValueError(_("A round robin does not mix with other systems."))
    for system, count in Counter(systems).items():
        most = most_rounds(system, entries)
        if most is not None and count > most:
            message = _("With %(entries)s entries, the most %(system)s rounds is %(most)s, and there are %(count)s.")
            raise ValueError(message % {"entries": entries, "system": system, "most": most, "count": count})


def next_round(results: Results) -> Tables | None:
    """The round that follows the finished ones, or None after the last."""
    finished = len(results.rounds)
    if finished >= len(results.systems):
        return None
    match results.systems[finished]:
        case System.MITCHELL:
            return _mitchell(len(results.entries), results.systems[:finished].count(System.MITCHELL))
        case System.DANISH:
            return _danish(results)
        case System.ROUND_ROBIN:
            return round_robin(len(results.entries), finished)


def round_robin(entries: int, index: int) -> Tables:
    """The round with this index, from 0. The last entry stays put, and the others move round it in a ring."""
    tables = _table_count(entries)
    ring = 2 * tables - 1
    # Who is named first alternates, so that everyone is on each side about as often.
    pairs = [(index, ring) if index % 2 else (ring, index)]
    for step in range(1, tables):
        ahead = (index + step) % ring
        behind = (index - step) % ring
        pairs.append((behind, ahead) if step % 2 == 0 else (ahead, behind))
    return sorted(_without_phantom(pairs, entries), key=len, reverse=True)


def _mitchell(entries: int, index: int) -> Tables:
    tables = _table_count(entries)
    pairs = [(table, tables + (table - index) % tables) for table in range(tables)]
    return _without_phantom(pairs, entries)


def _danish(results: Results) -> Tables:
    order = [row.entry for row in standings(results) if row.entry not in results.withdrawn]
    if len(order) % 2:
        rests = Counter(match.entries[0] for played in results.rounds for match in played if match.is_rest)
        resting = min(reversed(order), key=lambda entry: rests[entry])
        order.remove(resting)
        order.append(resting)
    return [tuple(order[first : first + 2]) for first in range(0, len(order), 2)]


def _table_count(entries: int) -> int:
    return (entries + 1) // 2


def _without_phantom(pairs: Iterable[tuple[int, int]], entries: int) -> Tables:
    return [tuple(entry for entry in pair if entry < entries) for pair in pairs]
