"""Files of records: as editors save them, broken, and past the limits."""

import json

import pytest

from buraco.rules import MODES, RecordError, Shuffle, format_cards, read_records
from buraco.rules.formats import record_files
from tests.buraco.rules.test_shuffles import ROOT, record_of

DECK = format_cards(MODES["closed"].pack)
RECORD = {"format": 1, "mode": "closed", "deck": DECK, "moves": ["draw", "discard A♠"], "note": "Conceição"}
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)
(EXPECTED,) = read_records(LINE)


def fault(data):
    with pytest.raises(RecordError) as caught:
        read_records(data)
    return caught.value


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_and_line_ends(encoding, newline):
    assert read_records(f"{PRETTY}\n".replace("\n", newline).encode(encoding)) == [EXPECTED]


def test_windows_ansi():
    (record,) = read_records(LINE.replace("♠", "s").encode("cp1252"))
    assert record.replay() == EXPECTED.replay()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_accents_in_a_cut_survive_so_that_the_shuffle_still_holds(encoding):
    record = record_of(Shuffle.from_root(ROOT, 1, ("JOSÉ’S 5 €", "olá, Conceição")))
    (read,) = read_records(json.dumps(record.to_json(), ensure_ascii=False).encode(encoding))
    assert (read, read.shuffle_fault()) == (record, "")


def test_windows_ansi_punctuation_is_understood():
    assert "straight double quotes" in fault("{“mode”: 1}".encode("cp1252")).cause
    no_break_spaces = json.dumps(RECORD | {"deck": DECK.replace(" ", "\xa0"), "moves": []}, ensure_ascii=False)
    assert read_records(no_break_spaces.encode("cp1252"))[0].deck == EXPECTED.deck


@pytest.mark.parametrize(
    "layout",
    ["{0}\n{0}\n", "\n{1}\n\n{1}", "[{0},{0}]", "[\n{1},\n{1}\n]\n", "[{0}]\n[ ][]\n[{0}]", "\ufeff{0}\n\ufeff{0}\x1a"],
)
def test_several_records(layout):
    assert read_records(layout.format(LINE, PRETTY).encode()) == [EXPECTED, EXPECTED]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "", "holds no record"),
        ("[]", "", "holds no record"),
        ("draw", "line 1, column 1", "A record begins with a curly bracket."),
        ("[1]", "line 1, column 2", "A record is an object"),
        ('{"mode": "open"', "line 1, column 16", "cut short"),
        ('{"mode": "op', "line 1, column 10", "cut short"),
        ("[{}", "line 1, column 4", "cut short"),
        ("[{}\r\n {}]", "line 2, column 2", "A comma, a colon, a quote or a closing bracket is missing"),
        ('{"mode": "open"\n "deck": ""}', "line 2, column 2", "A comma"),
        ('{"moves": ["draw",]}', "line 1, column 1", "Remove the comma"),
        ('{"mode": open}', "line 1, column 10", "text go in double quotes"),
        ("{'mode': 1}", "line 1, column 2", "straight double quotes"),
        ("{“mode”: 1}", "line 1, column 2", "straight double quotes"),
        ("// mine\n{}", "line 1, column 1", "JSON has no comments"),
        ("```json\n{}\n```", "line 1, column 1", "backticks"),
        ('{"format": ' + "9" * 5000 + "}", "line 1, column 1", "too many digits"),
        (LINE.encode("utf-16")[:-1], "byte", "UTF-16 text and is damaged"),
        (LINE.encode("utf-8-sig") + b"\xff", "byte", "UTF-8-SIG text and is damaged"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_broken_json(text, place, cause):
    error = fault(text)
    assert error.place.startswith(place)
    assert cause in error.cause


def set_up(mode="closed", **keys):
    return {"mode": mode, "deck": None, "position": {"hands": ["5s 9d", "Kh"], "stock": "Qs"} | keys}


@pytest.mark.parametrize(
    ("change", "key", "cause"),
    [
        ({"format": 3}, "format", "reads formats 1 and 2, not format 3"),
        ({"mode": None}, "", "“mode” is missing"),
        ({"mode": "canasta"}, "mode", "'canasta' is not a mode"),
        ({"players": 3}, "players", "played by 2 or 4 players"),
        ({"players": True}, "players", "found 'true'"),
        ({"mode": "quick", "players": 4}, "players", "Quick is played by 2 players"),
        ({"starter": 2}, "starter", "a seat from 0 to 1"),
        ({"deck": None}, "", "has neither"),
        ({"position": {}}, "", "not both"),
        ({"deck": DECK[3:]}, "deck", "has 107 cards, and this mode needs all 108. Missing: As"),
        ({"deck": DECK + " As"}, "deck", "too many of As: 3 here, and 2"),
        ({"deck": DECK + " Zz"}, "deck", "'Zz' is not a card"),
        ({"deck": ["As"]}, "deck", "cards as one text"),
        ({"deck": "As " * 4000}, "deck", "at most 10000 characters"),
        ({"mode": "open"}, "deck", "too many of JK: 4 here, and 0"),
        ({"moves": "draw"}, "moves", "a list in square brackets"),
        ({"moves": ["draw", None]}, "moves[1]", "found 'null'"),
        (set_up(hands=["5s"]), "position.hands", "2 or 4 entries"),
        (set_up(hands=["5s", ""]), "position.hands[1]", "cannot be empty"),
        (set_up(stock=None), "position", "“stock” is missing"),
        (set_up(stock=""), "position.stock", "empty before a draw"),
        (set_up(pile="5s 5s"), "position", "too many of 5s"),
        (set_up(melds=[[], ["3h 4h 5h", "3c 4c"]]), "position.melds[1][1]", "at least three cards"),
        (set_up("quick", pots=["3c 4c"]), "position.pots", "Quick has no pots"),
        (set_up(pots=["3c"] * 200), "position.pots", "at most 108 entries"),
        (set_up(phase="discard"), "position.phase", "draw or play"),
        (set_up(turn=-1), "position.turn", "a whole number"),
        (set_up(pot_taken=[0, 1]), "position.pot_taken[0]", "true or false"),
        (set_up(pot_taken=[False, False], pot_unused=[1]), "position.pot_unused", "has not taken one"),
        (set_up(phase="play", turn=1), "position", "no legal move"),
    ],
)
def test_a_broken_record(change, key, cause):
    error = fault(f"{LINE}\n\n{json.dumps(RECORD | change)}")
    assert error.place == f"record 2 (line 3), {key}".removesuffix(", ")
    assert cause in error.cause


@pytest.mark.parametrize(
    "junk", [None, True, -1, 1e400, 10**30, "", "x", "\ud800", [], [[]], [None, None], {}, {"a": 1}]
)
def test_junk_under_any_key_is_read_or_explained(junk):
    keys = [
        "hands",
        "stock",
        "turn",
        "phase",
        "melds",
        "pile",
        "pots",
        "pot_taken",
        "pot_unused",
        "barred",
        "idle_takes",
    ]
    changes = [{key: junk} for key in (*RECORD, "players", "starter")] + [set_up(**{key: junk}) for key in keys]
    for change in changes:
        try:
            outcome = read_records(json.dumps(RECORD | change))[0].replay().deal.mode.key
        except RecordError as error:
            outcome = error.place.split(",")[0]
        assert outcome in ("closed", "record 1 (line 1)")


def nested(depth):
    return LINE[:-1] + ', "extra": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def test_the_nesting_limit():
    assert read_records(nested(32)) == [EXPECTED]
    assert read_records(json.dumps(RECORD | {"note": "[{" * 100})) == [EXPECTED]
    for text in (nested(33), nested(100_000), "[" * 100_000):
        assert "deeper than the limit of 32" in fault(text).cause


def test_the_record_limit():
    assert "more than the limit of 50000 records" in fault("{}\n" * (record_files.MOST_RECORDS + 1)).cause
