"""Whatever is stored or exported reads back as it was."""

import copy
import json
import pickle
from dataclasses import replace

import pytest

from buraco.rules import (
    MODES,
    Event,
    IllegalMoveError,
    Meld,
    Mode,
    Record,
    SideScore,
    from_position,
    lay,
    parse_move,
    read_records,
    score_sheet,
    to_position,
)
from tests.buraco.rules.random_play import every_table, games, steps


def stored(value):
    return json.loads(json.dumps(value))


@every_table
def test_records(key, players):
    for game in games(key, players):
        (record,) = read_records(json.dumps(game.record.to_json()))
        assert record == game.record
        assert record.replay() == (game.steps[-1].after, tuple(step.events for step in game.steps), None)


@every_table
def test_a_refused_record_stops_at_the_deal_before_the_move(key, players):
    game = games(key, players)[0]
    for index in range(1, len(game.steps), 17):
        before = game.steps[index].before
        # These cards are in the hand, so the move gets some way before it is refused.
        wrong = "meld " + " ".join(before.hand[:2])
        replay = replace(game.record, moves=(*game.record.moves[:index], wrong, "draw")).replay()
        assert (replay.deal, len(replay.events), replay.refused.move) == (before, index, index)


@every_table
def test_positions(key, players):
    for step in steps(key, players)[::5]:
        deal = step.before
        # A position's melds are read as if just laid, which can move an ace to the other end.
        relaid = tuple(tuple(lay(meld.cards, deal.mode) for meld in melds) for melds in deal.melds)
        assert from_position(deal.mode, stored(to_position(deal))) == replace(deal, melds=relaid)
    record = Record(deal, (str(step.move),))
    assert (
        Record.from_json(stored(record.to_json())).to_json()
        == Record(replace(deal, melds=relaid), record.moves).to_json()
    )


@every_table
def test_moves_and_events(key, players):
    for step in steps(key, players):
        assert parse_move(str(step.move)) == step.move
        assert tuple(Event.from_json(stored(event.to_json())) for event in step.events) == step.events


@every_table
def test_melds_as_placed(key, players):
    melds = {meld for step in steps(key, players) for meld in step.after.melds[step.before.side]}
    assert len(melds) > 50
    for meld in melds:
        assert Meld.as_placed(meld.cards, MODES[key]) == meld


@every_table
def test_score_sheets(key, players):
    for game in games(key, players):
        for side in score_sheet(game.steps[-1].after):
            assert SideScore.from_json(stored(side.to_json())) == side


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_modes(mode):
    assert Mode.from_json(stored(mode.to_json())) is mode
    older = replace(mode, closing_bonus=50)
    assert Mode.from_json(stored(older.to_json())) == older != mode


def test_a_copied_deal_has_the_same_cards():
    deal = games("closed", 4)[0].steps[-1].after
    for twin in (copy.deepcopy(deal), pickle.loads(pickle.dumps(deal))):
        assert twin == deal
        assert all(one is other for one, other in zip(twin.all_cards(), deal.all_cards(), strict=True))


def test_a_refusal_crosses_between_processes():
    with pytest.raises(IllegalMoveError) as caught:
        lay("As As 3s", MODES["open"])
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (twin.reason, twin.message) == (caught.value.reason, caught.value.message)
