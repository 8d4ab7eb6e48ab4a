"""The worked examples in cases/."""

import csv
import json
from pathlib import Path

import pytest

from buraco.rules import MODES, IllegalMoveError, Record, extend, lay, scores

CASES = Path(__file__).parent / "cases"
MELDS = list(csv.DictReader((CASES / "melds.tsv").read_text().splitlines(), delimiter="\t"))
TURNS = [
    json.loads(line)
    for name in ("turns.jsonl", "house-rules.jsonl")
    for line in (CASES / name).read_text().splitlines()
]


@pytest.mark.parametrize("case", MELDS, ids=lambda case: f"{case['mode']}: {case['why']}")
def test_meld(case):
    mode = MODES[case["mode"]]
    before = lay(case["laid"], mode) if case["added"] else None

    def make():
        return extend(before, case["added"], mode) if before else lay(case["laid"], mode)

    if case["points"] == "refused":
        with pytest.raises(IllegalMoveError):
            make()
    else:
        assert make().points(mode) == int(case["points"])


@pytest.mark.parametrize("case", TURNS, ids=lambda case: case["name"])
def test_turn(case):
    deal, _events, refused = Record.from_json(case).replay()
    found = {
        "refused": refused.move if refused else None,
        "ended": deal.ended,
        "turn": deal.turn,
        "hand_sizes": [len(hand) for hand in deal.hands],
        "stock_size": len(deal.stock),
        "pots_left": len(deal.pots),
        "scores": list(scores(deal)),
    }
    assert {key: found[key] for key in case["expect"]} == case["expect"]
