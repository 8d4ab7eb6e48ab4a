"""`buraco replay`."""

import json
import subprocess

import pytest

from buraco.rules import scores, to_position
from buraco.rules.formats.record_files import MOST_BYTES
from tests.buraco.commands.running import COMMAND, buraco, environment
from tests.buraco.rules.random_play import TABLES, random_game

POSITION = {"hands": ["5s 6s JK Kd", "Kh"], "stock": "Qs", "phase": "play", "pot_taken": [True, True]}
POSITION["melds"] = [["9h 3h 4h 5h 6h 7h 8h"], []]
CLOSING = {"format": 1, "mode": "closed", "position": POSITION, "moves": ["meld 6♠ JK 5♠", "discard Kd"]}
REFUSED = CLOSING | {"moves": ["meld 5s 6s JK", "draw", "discard Kd"]}


def test_json_output():
    done = buraco("replay", "-", "--json", stdin=json.dumps(CLOSING))
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {
        "refused": None,
        "ended": "closed",
        "scores": [375, -10],
        "position": {
            "hands": ["", "Kh"],
            "stock": "Qs",
            "turn": 0,
            "phase": "play",
            "melds": [["3h 4h 5h 6h 7h 8h 9h", "JK 5s 6s"], []],
            "pile": "Kd",
            "pots": [],
            "pot_taken": [True, True],
            "pot_unused": [],
        },
    }


def test_output_for_a_person():
    done = buraco("replay", "-", stdin=json.dumps([CLOSING, REFUSED]))
    assert done.returncode == 1
    for words in (
        "Record 1: Closed, 2 players",
        "0  Seat 0 laid Joker 5♠ 6♠.",
        "The deal ended when Seat 0 closed.",
        "Side 0: 375 points",
        "+245  3♥ 4♥ 5♥ 6♥ 7♥ 8♥ 9♥ (Clean +200)",
        "Move 1, 'draw', is refused. You have already drawn",
    ):
        assert words in done.stdout


def test_a_refusal_stops_its_own_record_only():
    done = buraco("replay", "-", "--json", stdin=json.dumps([REFUSED, CLOSING]))
    first, second = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert (first["refused"]["move"], first["refused"]["reason"], first["ended"]) == (1, "already-drawn", None)
    assert (first["position"]["hands"][0], second["ended"]) == ("Kd", "closed")


def test_whole_deals_of_every_mode():
    games = [random_game(key, players, 0) for key, players in TABLES]
    done = buraco("replay", "-", "--json", stdin="\n".join(json.dumps(game.record.to_json()) for game in games))
    ends = [game.steps[-1].after for game in games]
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"refused": None, "ended": end.ended, "scores": list(scores(end)), "position": to_position(end)} for end in ends
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad(tmp_path, encoding):
    file = tmp_path / "my deal.json"
    file.write_text(json.dumps(CLOSING, indent=4, ensure_ascii=False), encoding=encoding, newline="\r\n")
    assert json.loads(buraco("replay", file, "--json").stdout)["scores"] == [375, -10]


def test_a_broken_file_prints_only_the_place_and_the_cause(tmp_path):
    (tmp_path / "deals.jsonl").write_text(json.dumps(CLOSING) + "\n" + json.dumps(CLOSING | {"moves": [7]}))
    done = buraco("replay", "deals.jsonl", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    place = "deals.jsonl, record 2 (line 2), moves[0]"
    assert done.stderr.strip() == f"buraco: {place}: Expected text in double quotes, and found '7'."


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_opened(tmp_path, name):
    done = buraco("replay", name, cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.startswith(f"buraco: {name}: ")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04" + bytes(range(256)), "not valid JSON"), (b"[" * 10**6, "nested deeper")],
    ids=["binary", "deep"],
)
def test_input_that_is_no_record(data, cause):
    done = buraco("replay", "-", stdin=data)
    assert done.returncode == 2
    assert "standard input, line 1" in done.stderr
    assert cause in done.stderr


def test_a_file_past_the_size_limit(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    done = buraco("replay", tmp_path / "huge.json")
    assert done.returncode == 2
    assert "larger than the limit of 50 MB" in done.stderr


def test_twenty_megabytes_and_ten_thousand_records_are_within_the_limits():
    done = buraco("replay", "-", "--json", stdin=(json.dumps(CLOSING | {"note": "x" * 2000}) + "\n") * 10_000)
    assert (done.returncode, done.stdout.count('"scores": [375, -10]')) == (0, 10_000)


def test_a_console_without_suit_symbols():
    done = buraco("replay", "-", stdin=json.dumps(CLOSING), PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert "Side 0: 375 points" in done.stdout


def test_a_reader_that_stops_early(tmp_path):
    (tmp_path / "many.json").write_text(json.dumps([CLOSING] * 2000))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "replay", tmp_path / "many.json"], env=environment(), **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
