"""The results file: a tournament as one JSON object."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from buraco.i18n import gettext as _
from buraco.rules.errors import RecordError, quote
from buraco.rules.formats import fields
from buraco.rules.formats.record_files import read_objects
from buraco.tournaments.pairing import check_systems
from buraco.tournaments.results import DEAL_COUNTS, VP_IN_A_MATCH, Adjustment, Match, Results, Score, System

FORMAT = 1
FEWEST_ENTRIES = 2
MOST_ENTRIES = 1000
MOST_ROUNDS = 1000


def read_results(data: bytes | str) -> list[Results]:
    """Read every tournament in a file's contents. Raises `RecordError` with the place and the cause."""
    return read_objects(data, results_from_json)


def results_from_json(values: Mapping[str, Any]) -> Results:
    fields.optional(values, "format", _format, FORMAT)
    names = fields.required(values, "entries", _names)
    entry = _entry_among(len(names))
    systems = fields.required(values, "systems", _systems_for(len(names)))
    rounds = fields.optional_list(values, "rounds", _round_of(entry), most=MOST_ROUNDS)
    if len(rounds) > len(systems):
        raise RecordError(_("There are more rounds here than “systems” lists."), "rounds")
    return Results(
        deals=fields.required(values, "deals", _deals),
        systems=systems,
        entries=names,
        rounds=rounds,
        duplicate=fields.optional(values, "duplicate", fields.flag, default=False),
        withdrawn=frozenset(fields.optional_list(values, "withdrawn", entry)),
        rest=fields.optional(values, "rest", _rest, None),
        adjustments=fields.optional_list(values, "adjustments", _adjustment_of(entry)),
    )


def results_to_json(results: Results) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "deals": results.deals,
        "systems": list(results.systems),
        "entries": list(results.entries),
        "rounds": [[_match_to_json(match) for match in played] for played in results.rounds],
    } | _those_set(
        duplicate=results.duplicate,
        withdrawn=sorted(results.withdrawn),
        rest=list(results.rest or ()),
        adjustments=[asdict(adjustment) for adjustment in results.adjustments],
    )


def _match_to_json(match: Match) -> dict[str, Any]:
    return _those_set(
        entries=list(match.entries), scores=list(match.scores), absent=list(match.absent), cut_short=match.cut_short
    )


def _those_set(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _format(value: object) -> int:
    if fields.number(value) != FORMAT:
        message = _("This is format %(found)s, and this version reads results of format %(known)s.")
        raise RecordError(message % {"found": value, "known": FORMAT})
    return FORMAT


def _deals(value: object) -> int:
    deals = fields.number(value)
    if deals not in DEAL_COUNTS:
        raise RecordError(_("A match has from 1 to %(most)s deals.") % {"most": max(DEAL_COUNTS)})
    return deals


def _names(value: object) -> tuple[str, ...]:
    names = fields.list_of(fields.text, most=MOST_ENTRIES)(value)
    if len(names) < FEWEST_ENTRIES:
        raise RecordError(_("A tournament has at least two entries."))
    return names


def _system(value: object) -> System:
    name = "-".join(fields.text(value).lower().replace("_", " ").split())
    if name not in list(System):
        message = _("%(text)s is not a pairing system. The systems are %(systems)s.")
        raise RecordError(message % {"text": quote(value), "systems": ", ".join(System)})
    return System(name)


def _systems_for(entries: int) -> fields.Reader[tuple[System, ...]]:
    def read_systems(value: object) -> tuple[System, ...]:
        systems = fields.list_of(_system, most=MOST_ROUNDS)(value)
        try:
            check_systems(systems, entries)
        except ValueError as error:
            raise RecordError(str(error)) from None
        return systems

    return read_systems


def _entry_among(entries: int) -> fields.Reader[int]:
    def read_entry(value: object) -> int:
        entry = fields.number(value)
        if entry >= entries:
            message = _("There is no entry %(entry)s: they are numbered from 0 to %(last)s.")
            raise RecordError(message % {"entry": entry, "last": entries - 1})
        return entry

    return read_entry


def _round_of(entry: fields.Reader[int]) -> fields.Reader[tuple[Match, ...]]:
    def read_round(value: object) -> tuple[Match, ...]:
        matches = fields.list_of(_match_of(entry), most=MOST_ENTRIES)(value)
        for named, times in Counter(named for match in matches for named in match.entries).items():
            if times > 1:
                raise RecordError(_("Entry %(entry)s is named twice in this round.") % {"entry": named})
        return matches

    return read_round


def _match_of(entry: fields.Reader[int]) -> fields.Reader[Match]:
    def read_match(value: object) -> Match:
        values = fields.json_object(value)
        match = Match(
            entries=fields.required(values, "entries", fields.list_of(entry, 1, 2)),
            scores=fields.optional_list(values, "scores", fields.signed_number, 2),
            absent=fields.optional_list(values, "absent", entry, most=2),
            cut_short=fields.optional(values, "cut_short", fields.flag, default=False),
        )
        if not set(match.absent) <= set(match.entries):
            raise RecordError(_("Only the entries of a match can be absent from it."), "absent")
        if match.is_played and not match.scores:
            raise RecordError(_("A match needs “scores”, or “absent” if it was not played."))
        if match.scores and not match.is_played:
            raise RecordError(_("A rest or a walkover has no scores."), "scores")
        return match

    return read_match


def _rest(value: object) -> Score:
    rest = Score(*fields.list_of(fields.signed_number, 2)(value))
    if not 0 <= rest.vp <= VP_IN_A_MATCH:
        raise RecordError(_("A rest is worth from 0 to %(most)s victory points.") % {"most": VP_IN_A_MATCH})
    return rest


def _adjustment_of(entry: fields.Reader[int]) -> fields.Reader[Adjustment]:
    def read_adjustment(value: object) -> Adjustment:
        values = fields.json_object(value)
        return Adjustment(
            entry=fields.required(values, "entry", entry),
            vp=fields.optional(values, "vp", fields.signed_number, 0),
            mp=fields.optional(values, "mp", fields.signed_number, 0),
        )

    return read_adjustment
