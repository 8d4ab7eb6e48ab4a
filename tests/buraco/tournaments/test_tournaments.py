"""Pairing and scoring: the worked examples, and what holds for any number of entries."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from buraco.rules import RecordError
from buraco.tournaments import (
    Match,
    Results,
    Score,
    System,
    mean_margin,
    most_rounds,
    next_round,
    read_results,
    results_to_json,
    round_robin,
    standings,
    victory_points,
)
from tests.buraco.commands.running import buraco

CASES_FILE = Path(__file__).with_name("cases") / "tournaments.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text().splitlines()]
SIZES = range(3, 129)
SMALL = {"deals": 3, "systems": ["mitchell", "danish"], "entries": ["A", "B", "C", "D"]}


def blank(entries, systems, **more):
    return Results(deals=3, systems=tuple(systems), entries=tuple(map(str, range(entries))), **more)


def played_out(results, chance):
    while (tables := next_round(results)) is not None:
        matches = tuple(Match(table, (chance.randrange(0, 2000, 5), 1000) if table[1:] else ()) for table in tables)
        results = replace(results, rounds=(*results.rounds, matches))
    return results


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_example(case):
    (results,) = read_results(json.dumps(case))
    tables = next_round(results)
    assert [row._asdict() for row in standings(results)] == case["expect"]["standings"]
    assert (tables and [list(table) for table in tables]) == case["expect"]["next"]
    assert read_results(json.dumps(results_to_json(results))) == [results]


@pytest.mark.parametrize(
    ("deals", "limits"),
    [
        (1, "40 120 200 300 400 500 620 740 870 1000"),
        (2, "40 120 200 300 400 500 620 740 870 1000"),
        (3, "50 150 250 350 500 650 800 1000 1250 1500"),
        (4, "100 300 500 700 900 1100 1300 1500 1700 2000"),
    ],
)
def test_every_edge_of_the_table_of_victory_points(deals, limits):
    for points, limit in enumerate(map(int, limits.split()), 10):
        margins = (limit, limit + 5, -limit, -limit - 5)
        assert [victory_points(margin, deals) for margin in margins] == [points, points + 1, 20 - points, 19 - points]


@pytest.mark.parametrize(
    ("margins", "mean"), [((0, 5), 5), ((0, -5), -5), ((10, 15), 15), ((0, 0, 5), 0), ((-5, 5), 0), ((500,), None)]
)
def test_the_mean_is_rounded_to_5_with_halves_away_from_zero(margins, mean):
    assert mean_margin([Match((0, 1), (margin, 0)) for margin in margins]) == mean


@pytest.mark.parametrize("system", [System.MITCHELL, System.ROUND_ROBIN])
def test_everyone_plays_or_rests_once_a_round_and_no_meeting_is_repeated(system):
    for entries in SIZES:
        results = blank(entries, [system] * most_rounds(system, entries))
        meetings = []
        while tables := next_round(results):
            assert sorted(entry for table in tables for entry in table) == list(range(entries))
            assert sum(len(table) == 1 for table in tables) == entries % 2
            meetings += map(frozenset, tables)
            results = replace(results, rounds=(*results.rounds, ()))
        assert len(set(meetings)) == len(meetings)
        if system is System.ROUND_ROBIN:
            assert set(meetings) >= set(map(frozenset, combinations(range(entries), 2)))


def test_danish_rounds_seat_everyone_share_out_the_rests_and_keep_the_points_whole():
    chance = Random(17)
    for entries in SIZES:
        results = played_out(blank(entries, [System.MITCHELL, System.DANISH, System.DANISH]), chance)
        for matches in results.rounds:
            assert sorted(entry for match in matches for entry in match.entries) == list(range(entries))
        resting = [match.entries for matches in results.rounds for match in matches if match.is_rest]
        assert len(set(resting)) == len(resting) == 3 * (entries % 2)
        assert sum(row.vp for row in standings(results)) == 3 * (20 * (entries // 2) + 14 * (entries % 2))


@pytest.mark.parametrize("system", [System.MITCHELL, System.ROUND_ROBIN])
def test_a_late_entry_takes_the_phantoms_place_and_changes_no_other_table(system):
    for index in range(4):
        before, after = (next_round(blank(size, [system] * 4, rounds=((),) * index)) for size in (7, 8))
        assert sorted(tuple(entry for entry in table if entry != 7) for table in after) == sorted(before)


def test_a_round_robin_names_everyone_first_about_as_often():
    for entries in range(4, 31, 2):
        firsts = [table[0] for index in range(entries - 1) for table in round_robin(entries, index)]
        assert {firsts.count(entry) for entry in range(entries)} == {entries // 2 - 1, entries // 2}


def test_a_changed_rest_counts_for_walkovers_too_and_an_absent_entry_gets_nothing_for_resting():
    matches = (Match((0, 1), absent=(1,)), Match((2,)), Match((3,), absent=(3,)))
    results = blank(4, [System.DANISH], rounds=(matches,), rest=Score(11, 100))
    assert standings(results) == [(0, 11, 100), (2, 11, 100), (1, 9, -100), (3, 0, 0)]


@pytest.mark.parametrize(
    ("change", "place", "cause"),
    [
        ({"format": 2}, "format", "reads results of format 1"),
        ({"deals": 5}, "deals", "from 1 to 4 deals"),
        ({"entries": ["A"]}, "entries", "at least two"),
        ({"systems": ["swiss"]}, "systems[0]", "not a pairing system"),
        ({"systems": ["round-robin", "danish"]}, "systems", "does not mix"),
        ({"systems": ["mitchell"] * 3}, "systems", "rounds is 2, and there are 3"),
        ({"rounds": [[], [], []]}, "rounds", "more rounds"),
        ({"rounds": [[{"entries": [0]}, {"entries": [0]}]]}, "rounds[0]", "Entry 0 is named twice"),
        ({"rounds": [[{"entries": [1, 1], "scores": [0, 0]}]]}, "rounds[0]", "Entry 1 is named twice"),
        ({"rounds": [[{"entries": [4]}]]}, "rounds[0][0].entries[0]", "no entry 4"),
        ({"rounds": [[{"entries": [0, 1]}]]}, "rounds[0][0]", "needs “scores”"),
        ({"rounds": [[{"entries": [0, 1], "absent": [2]}]]}, "rounds[0][0].absent", "Only the entries"),
        ({"rounds": [[{"entries": [0], "scores": [5, 0]}]]}, "rounds[0][0].scores", "has no scores"),
        ({"rest": [21, 0]}, "rest", "from 0 to 20"),
        ({"adjustments": [{"vp": -1}]}, "adjustments[0]", "“entry” is missing"),
    ],
)
def test_an_unreadable_file_names_the_place_and_the_cause(change, place, cause):
    with pytest.raises(RecordError) as caught:
        read_results(json.dumps(SMALL | change))
    assert caught.value.place.endswith(place)
    assert cause in caught.value.cause


def test_the_command_prints_a_line_for_each_tournament():
    done = buraco("standings", CASES_FILE, "--json")
    assert done.returncode == 0
    assert [json.loads(line) for line in done.stdout.splitlines()] == [case["expect"] for case in CASES]


def test_the_command_reads_a_file_as_an_editor_saved_it_and_keeps_names_as_text():
    values = CASES[0] | {"entries": ["João & Zé", "B\x1b[2J", "C"], "systems": ["Mitchell", " MITCHELL"], "deals": "4"}
    done = buraco("standings", "-", stdin=json.dumps(values, ensure_ascii=False, indent=1).encode("utf-16"))
    assert done.stdout.splitlines()[2:8] == [
        "   1    13    +620  João & Zé",
        "   2    12    +305  B [2J",
        "   3     7    -620  C",
        "Round 2",
        "   1  Resting: João & Zé",
        "   2  B [2J against C",
    ]


def test_the_command_exits_with_2_for_an_unreadable_file():
    done = buraco("standings", "-", stdin='{"deals": 3')
    assert (done.returncode, done.stdout) == (2, "")
    assert "standard input, line 1" in done.stderr
