"""House rules in `buraco replay` and `buraco arena`."""

import json

import pytest

from tests.buraco.commands.running import answering, buraco

RECORD = {
    "mode": "closed",
    "rules": {"opening": 75, "stock_end": "two-left"},
    "vulnerable": [True, False],
    "position": {"hands": ["As Ah Ad Ks Kh Kd 4d 9d", "Qh"], "stock": "Qs Js", "phase": "play"},
}


def test_replay_says_which_rules_it_plays_by():
    record = RECORD | {"format": 2, "moves": ["meld As Ah Ad + Ks Kh Kd", "discard 4d"]}
    done = buraco("replay", "-", stdin=json.dumps(record))
    assert (done.returncode, done.stderr) == (0, "")
    assert 'Record 1: Closed {"stock_end": "two-left", "opening": 75}, 2 players' in done.stdout
    assert "Side 0 is vulnerable, and needs 75 points to open." in done.stdout
    assert "The deal ended with the stock down to its last cards." in done.stdout


def test_replay_warns_that_format_1_ignores_house_rules():
    done = buraco("replay", "-", "--json", stdin=json.dumps(RECORD | {"moves": ["meld As Ah Ad"]}))
    assert (done.returncode, json.loads(done.stdout)["refused"]) == (0, None)
    assert 'Record 1 is of format 1, which ignores "rules", "vulnerable".' in done.stderr


def test_the_arena_tells_a_bot_the_rules_and_who_is_vulnerable():
    is_told = "(question['mode'], question['rules'], question['vulnerable']) == told"
    told = "told = 'open', {'jokers': 4, 'opening': 50}, [True, True]"
    bot = answering(f"question['legal'][0] if {is_told} else 'not told'", before=told)
    flags = ["--mode", "Aberto", "--rules", '{"opening": 50}', "--vulnerable", "both", "--deals", 2, "--json"]
    result = json.loads(buraco("arena", "medium", bot, *flags).stdout)
    assert (result["mode"], result["rules"], result["vulnerable"]) == ("open", {"jokers": 4, "opening": 50}, "both")


@pytest.mark.parametrize(
    ("rules", "words"), [("up_card", "as a JSON object"), ('{"opening": 75}', "cannot go with a pile")]
)
def test_the_arena_refuses_impossible_rules(rules, words):
    done = buraco("arena", "easy", "easy", "--mode", "internazionale", "--rules", rules)
    assert done.returncode == 2
    assert words in done.stderr
