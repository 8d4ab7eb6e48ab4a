"""Switches, named rule sets, and rule sets in records."""

import json
import pickle
import random
from dataclasses import replace

import pytest

from buraco.rules import (
    MODES,
    RULE_SETS,
    SWITCHES,
    Deal,
    Mode,
    Record,
    RecordError,
    Run,
    Shuffle,
    SwitchError,
    describe,
    lay,
    play,
    switch_values,
    switches_of,
    with_switches,
)
from tests.buraco.rules.random_rules import CLASSIC_MODES, random_rules, random_switches
from tests.buraco.rules.set_up import position
from tests.buraco.rules.test_library import page

OPEN = MODES["open"]
POSITION = {"hands": ["5s 6s 7s 9h Th Jh 4d 9d", "Kh"], "stock": "Qs Js", "phase": "play"}
TWO_MELDS = "meld 5s 6s 7s + 9h Th Jh"


def record(**keys):
    return Record.from_json({"format": 2, "mode": "open", "position": POSITION} | keys)


def exported(mode):
    return Record(Deal.from_deck(mode, mode.pack), (), mode.pack).to_json()


@pytest.mark.parametrize("mode", CLASSIC_MODES, ids=lambda mode: mode.key)
def test_switches_at_their_defaults_give_the_mode_itself(mode):
    assert with_switches(mode, switch_values(mode)) is mode
    assert switches_of(mode) == {}


def test_each_switch_sets_only_itself_in_any_order():
    for seed in range(60):
        rng = random.Random(seed)
        base, switches = rng.choice(CLASSIC_MODES), random_switches(rng)
        mode = with_switches(base, switches)
        assert switch_values(mode) == switches | {"sets": SWITCHES["sets"].read(switches["sets"])}
        assert with_switches(base, dict(reversed(switches.items()))) == mode
        assert with_switches(base, switches_of(mode)) == mode
        assert with_switches(mode, switch_values(base)) is base


def test_rules_are_stored_and_copied_whole():
    modes = [random_rules(random.Random(seed)) for seed in range(30)]
    assert len(set(map(hash, modes))) == len(modes)
    for mode in modes:
        assert Mode.from_json(json.loads(json.dumps(mode.to_json()))) is mode
        copy = pickle.loads(pickle.dumps(mode))
        assert "_hash" not in vars(copy)
        assert (copy, hash(copy)) == (mode, hash(mode))


def test_a_plain_mode_is_stored_without_house_rules():
    assert list(OPEN.to_json())[-2:] == ["closing_bonus", "pot_penalty"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"sets": "k, a 10"}, {"sets": "ATK"}),
        ({"jokers": "2"}, {"jokers": 2}),
        ({"opening": 75.0}, {"opening": 75}),
        ({"stock_end": " Two_Left"}, {"stock_end": "two-left"}),
    ],
)
def test_values_as_people_type_them(typed, meant):
    assert switches_of(with_switches(OPEN, typed)) == meant


@pytest.mark.parametrize(
    ("key", "switches", "at_fault", "words"),
    [
        ("open", {"jokers": 3}, "jokers", "Its values are 0, 2, 4."),
        ("open", {"jokers": False}, "jokers", "'false' is not a value"),
        ("open", {"up_card": 1}, "up_card", "Its values are true, false."),
        ("open", {"pile": "never-taken"}, "pile", '"open", "closed", "open-meld"'),
        ("open", {"sets": "AX"}, "sets", "any of the ranks"),
        ("open", {"sets": True}, "sets", "any of the ranks"),
        ("open", {"royal": [0]}, "royal", "'[0]' is not a value"),
        ("open", {"pile": "open-meld", "opening": 50}, "opening", "cannot go with"),
        ("quick", {"jokers": 4}, "jokers", "Quick takes no house rules."),
    ],
)
def test_a_bad_value_is_refused_with_its_switch(key, switches, at_fault, words):
    with pytest.raises(SwitchError) as caught:
        with_switches(MODES[key], switches)
    assert caught.value.switch == at_fault
    with pytest.raises(RecordError) as in_record:
        record(mode=key, rules=switches)
    assert in_record.value.place == f"rules.{at_fault}"
    assert words in in_record.value.cause


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        ({"rules": {"jolly": 4}}, "rules", "'jolly' is not a switch"),
        ({"rules": ["up_card"]}, "rules", "an object"),
        ({"vulnerable": [True]}, "vulnerable", "2 entries"),
        ({"position": POSITION | {"must_meld": True}}, "position.must_meld", "open-meld"),
        (
            {"rules": {"pile": "open-meld"}, "position": POSITION | {"hands": ["5s 9d", "Kh"], "must_meld": True}},
            "position",
            "no legal move",
        ),
        (
            {"rules": {"sets": "K", "twin_sets": False}, "position": POSITION | {"melds": [[], ["Ks Kd Kc"] * 2]}},
            "position.melds[1][1]",
            "second set of one rank",
        ),
    ],
)
def test_an_impossible_record_is_refused_with_the_place(keys, place, words):
    with pytest.raises(RecordError) as caught:
        record(**keys)
    assert caught.value.place == place
    assert words in caught.value.cause


def test_the_named_rule_sets():
    italiano = {"up_card": True, "stock_end": "two-left", "close_on_wild": False, "twin_sets": False}
    italiano |= {"no_pot": "unless-neither", "unused_pot": "cards", "royal": 0}
    stricter = {"sets": "A3", "closing_run": "clean", "half_clean": False, "pile": "open-meld"}
    assert {key: (named.mode.key, switches_of(named.mode)) for key, named in RULE_SETS.items()} == {
        "italiano": ("burraco", italiano),
        "internazionale": ("burraco", italiano | stricter),
        "aberto": ("open", {"jokers": 4}),
        "fechado": ("closed-dirty", {"sets": "A3456789TJQK", "no_pot": "unless-neither"}),
        "burako": ("open-dirty", {"jokers": 2, "joker": 50}),
    }


def test_the_formats_page_has_every_switch_and_named_set():
    assert [name for name in (*SWITCHES, *RULE_SETS) if f"\n| `{name}` |" not in page("formats.md")] == []


def test_format_2_is_written_only_where_it_is_needed():
    assert record(rules={"jokers": 0}, vulnerable=[False, False]).to_json().keys() == {
        *("format", "mode", "position", "moves")
    }
    needs = [{}, {"rules": {"jokers": 2}}, {"vulnerable": [False, True]}, {"moves": [TWO_MELDS]}]
    assert [record(**keys).to_json()["format"] for keys in needs] == [1, 2, 2, 2]


def test_format_1_knows_nothing_of_house_rules():
    old = record(format=1, rules={"jolly": 4}, vulnerable="yes", position=POSITION | {"must_meld": True})
    assert old == record()
    assert old.ignored_keys == ("rules", "vulnerable")
    with_plus = record(format=1, moves=[TWO_MELDS])
    assert with_plus.replay().refused[:2] == (0, "not-a-move")
    assert with_plus.to_json()["format"] == 1


def test_a_changed_mode_is_exported_as_its_switches():
    with_sets = replace(OPEN, sets=True)
    assert exported(with_sets)["rules"] == {"sets": "A3456789TJQK"}
    assert Record.from_json(exported(with_sets)).start.mode == with_sets
    assert exported(replace(RULE_SETS["internazionale"].mode, sets=False))["rules"]["sets"] == ""


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        (replace(OPEN, closing_bonus=200), "their closing_bonus"),
        (replace(OPEN, run_bonuses=((Run.DIRTY, 100), (Run.CLEAN, 300))), "their run_bonuses"),
        (replace(OPEN, jokers=6), "'6' is not a value of “jokers”"),
        (replace(OPEN, key="ours"), "cannot be written down"),
        (replace(MODES["quick"], jokers=2), "Quick takes no house rules"),
    ],
)
def test_a_mode_that_no_switches_give_is_not_exported(mode, words):
    with pytest.raises(RecordError, match=words):
        exported(mode)


def test_thirteen_clean_cards_with_no_royal_bonus_are_a_clean_run():
    mode = with_switches(OPEN, {"royal": 0})
    meld = lay("Ac 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc", mode)
    assert (meld.run(mode), meld.bonus(mode)) == (Run.CLEAN, 200)


def test_a_deal_that_ends_with_cards_in_the_stock_says_so():
    deal = position("open", "5s 9d", stock="Qs Js", rules={"stock_end": "two-left"})
    assert describe(play(deal, "discard 9d").events[-1], None) == "The stock is down to 2 cards, which ends the deal."


@pytest.mark.parametrize("jokers", [0, 2, 4])
def test_the_shuffle_is_checked_against_the_rules_own_pack(jokers):
    mode = with_switches(MODES["burraco"], {"jokers": jokers, "up_card": True})
    shuffle = Shuffle.from_root("ab" * 32, cuts=("", ""))
    deck = shuffle.deck(mode)
    start = Deal.from_deck(mode, deck, starter=shuffle.starter())
    assert (len(deck), start.pile, start.stock) == (104 + jokers, deck[44:45], deck[45:])
    assert Record.from_json(Record(start, (), deck, shuffle).to_json()).shuffle_fault() == ""
    assert "The deck is not" in Record(start, (), deck[::-1], shuffle).shuffle_fault()
