"""The compiled half of train.py: it plays deals, and adds up which way each weight of each network should move.

The policy plays itself, in stages of a few turns. Three things are learnt from the same deals:
- The forecast moves towards later forecasts and the result, which is temporal-difference learning.
- A stage is played again with one choice of its first turn changed. Of the two options, the one that leads to the
  better forecast is rated higher, the more so the more it gains.
- A card that a seat holds is rated above two that lie in the stock.

It is one file, since numba notices a change only in a function's own.
"""

import math
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from buraco.bots.kernel.dealing import deal_unseen
from buraco.bots.kernel.engine.scoring import score
from buraco.bots.kernel.engine.turns import draw
from buraco.bots.kernel.jit import compiled, count, entry_point, lowest, not_inlined, overwrite
from buraco.bots.kernel.layout import (
    CONTEXT_INPUTS,
    HIDDEN_UNITS,
    INPUTS,
    SIDE_COUNT,
    DealState,
    RuleTables,
    Unseen,
)
from buraco.bots.kernel.masks import without, without_lowest
from buraco.bots.kernel.networks.context import SEATS_AFTER_MOVER
from buraco.bots.kernel.networks.forecasting import forecast
from buraco.bots.kernel.networks.guessing import RATING_UNIT, prime_for_holding, rate_holding
from buraco.bots.kernel.networks.layout import (
    DISCARDING,
    DOING_NOTHING,
    JOURNAL_SIZE,
    LEVELS,
    MELDING,
    NETWORK_COUNT,
    OUTPUT_UNIT,
    ROW_UNIT,
    Journal,
    Networks,
)
from buraco.bots.kernel.networks.worth import POINTS_UNIT
from buraco.bots.kernel.playouts import apply_plan
from buraco.bots.kernel.policy.turn import finish_turn
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.bots.kernel.structs import Array, Struct
from buraco.bots.kernel.variations import Variations, vary
from buraco.bots.search.budget import USUAL_NARROW_LEAD

Forecast: TypeAlias = tuple[float, float, float]

TEMPERATURE = 7.0
"""An option settles this far above another once its gains over that one are e times its losses."""
GAP_TRIED_HALF_THE_TIME = 30.0
FORCE = 10_000.0
"""Noise that makes sure of an option."""
DETOUR_SHARE = 0.15
"""Of stages. A detour is one odd turn, so that the forecast knows the odd plans that a search tries."""
FIRST_DETOUR_SHARE = 0.5
"""The first stage is one more often, so that every seat begins some stages."""
DETOUR_NOISE = 5.0
DETOUR_ENTRIES = 16
"""How many of a detour's options get noise."""
STRANGER_SHARE = 0.5
"""Of deals. People play otherwise than the policy, so these are begun in another style, and only the rest is learnt."""
# The share of a forecast's target that comes from beyond the next forecast.
PATIENCE = 0.7
PATIENCE_FOR_A_CLEAN_RUN = 0.85
VALUE_OF_A_POINT = 1 / 10_000
SCORE_PULL = 3e-7
"""How much an error in a side's score counts, beside one in the chance of winning."""
MOST_SCORE_ERROR = 300.0
MOST_STAGES = 200


class ExactNetwork(Struct):
    """A `Network` before its weights are rounded."""

    rows: Annotated[Array, np.float32, (INPUTS, LEVELS, HIDDEN_UNITS)]
    outputs: Annotated[Array, np.float32, HIDDEN_UNITS]


class Stage(Struct):
    start: int
    """The forecast's entries in the journal run from here to `end`."""
    end: int
    end_of_turn: int
    """Those of the stage's first turn follow, as far as this."""
    mover: int
    first: float
    second: float
    spread: float
    is_detour: bool


class Learner(Struct):
    """The weights, the sums of their slopes so far, and scratch space."""

    weights: Annotated[Array, ExactNetwork, NETWORK_COUNT]
    slopes: Annotated[Array, ExactNetwork, NETWORK_COUNT]
    hidden: Annotated[Array, np.float32, HIDDEN_UNITS]

    stranger: PolicyWeights
    """Another style of play."""

    state: DealState
    rival: DealState
    before: DealState
    backup: DealState
    variations: Variations
    no_steps: Annotated[Array, np.int64, 1]
    stages: Annotated[Array, Stage, MOST_STAGES]


def _add_vector(_typing: Any, target_type: Any, source_type: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target, source = (
            builder.bitcast(
                context.make_array(array_type)(context, builder, array).data,
                ir.VectorType(context.get_data_type(array_type.dtype), HIDDEN_UNITS).as_pointer(),
            )
            for array_type, array in zip(signature.args, arguments, strict=True)
        )
        sums, row = builder.load(target, align=4), builder.load(source, align=1)
        if source_type.dtype == numba.int16:
            row = builder.sitofp(row, sums.type)
        builder.store(builder.fadd(sums, row), target, align=4)
        return context.get_dummy_value()

    return numba.void(target_type, source_type), generate


_add_row = cast("Callable[[Array, Array], None]", intrinsic(_add_vector))
"""`target += source` for one row, in vector instructions."""


@not_inlined
def _push(learner: Learner, networks: Networks, entry: int, force: float) -> None:
    """Add `force` times the slope of one entry's rating to the sums, by back-propagation."""
    if networks.journal.network[entry] == DOING_NOTHING:
        return
    network = networks.each[networks.journal.network[entry]]
    slopes = learner.slopes[networks.journal.network[entry]]
    inputs = networks.journal.inputs[entry]
    hidden = learner.hidden
    for unit in range(HIDDEN_UNITS):
        hidden[unit] = 0
    first_detail = networks.journal.first_detail[entry]
    for index in range(INPUTS):
        if not CONTEXT_INPUTS <= index < first_detail:
            _add_row(hidden, network.rows[index, inputs[index]])
    for unit in range(HIDDEN_UNITS):
        pull = np.float32(force) * np.float32(hidden[unit] > 0)
        slopes.outputs[unit] += pull * hidden[unit] * np.float32(ROW_UNIT)
        hidden[unit] = pull * network.outputs[unit] * np.float32(OUTPUT_UNIT)
    for index in range(INPUTS):
        if not CONTEXT_INPUTS <= index < first_detail:
            _add_row(slopes.rows[index, inputs[index]], hidden)


@compiled
def _value(first: float, second: float, spread: float) -> tuple[float, float]:
    """About the first side's chance of winning, as the search has it, and the slope of that chance by the lead."""
    lead = first - second
    edge = lead / spread / 2
    root = math.sqrt(1 + edge * edge)
    return 0.5 + 0.5 * edge / root + VALUE_OF_A_POINT * lead, 0.25 / root**3 / spread


@compiled
def _result(state: DealState, rules: RuleTables) -> Forecast:
    return float(score(state, rules, 0)), float(score(state, rules, 1)), float(USUAL_NARROW_LEAD)


@compiled
def _turns_a_stage(state: DealState) -> int:
    """It ends with the first seat's second turn, by when much of what its first turn was worth has come to light."""
    return state.players + 1


# The policy.


@compiled
def _end_of_choice(journal: Journal, start: int, last: int) -> int:
    """A choice is among the discards, or else among doing nothing and the entries that follow that."""
    is_discard = journal.network[start] == DISCARDING
    end = start + 1
    while end < last and journal.network[end] != DOING_NOTHING and (journal.network[end] == DISCARDING) == is_discard:
        end += 1
    return end


@not_inlined
def _play(learner: Learner, state: DealState, rules: RuleTables, weights: PolicyWeights, turns: int) -> None:
    """Play some turns. The journal notes only the first."""
    for _turn in range(turns):
        if not state.ended:
            finish_turn(state, learner.backup, rules, weights)
        weights.networks.journal.is_kept = False
    weights.networks.journal.is_kept = True


@not_inlined
def _outlook(state: DealState, rules: RuleTables, networks: Networks) -> Forecast:
    return _result(state, rules) if state.ended else forecast(state, rules, networks)


@compiled
def _value_with(learner: Learner, rules: RuleTables, weights: PolicyWeights, option: int) -> float:
    """The value at the end of the stage, had its first turn taken the option with this number."""
    journal = weights.networks.journal
    start = journal.size
    overwrite(learner.rival, learner.before)
    journal.noise[start + option] = FORCE
    _play(learner, learner.rival, rules, weights, _turns_a_stage(learner.rival))
    journal.noise[start + option] = 0
    first, second, spread = _outlook(learner.rival, rules, weights.networks)
    journal.size = start
    return _value(first, second, spread)[0]


@compiled
def _learn_choices(learner: Learner, rules: RuleTables, weights: PolicyWeights, stage: Stage, value: float) -> None:
    """Try options that the stage's first turn passed over. `value` is what the stage came to without them."""
    journal = weights.networks.journal
    start = stage.end
    while start < stage.end_of_turn:
        end = _end_of_choice(journal, start, stage.end_of_turn)
        chosen = start
        for entry in range(start, end):
            chosen = entry if journal.rating[entry] > journal.rating[chosen] else chosen
        for entry in range(start, end):
            gap = journal.rating[chosen] - journal.rating[entry]
            if entry == chosen or np.random.random() > 1 / (1 + gap / GAP_TRIED_HALF_THE_TIME):
                continue
            edge = value - _value_with(learner, rules, weights, entry - stage.end)
            if not edge and journal.network[end - 1] == MELDING:
                continue  # The same melds were laid in another order.
            edge = -edge if side_of(stage.mover) else edge
            error = abs(edge) * ((edge > 0) - 1 / (1 + math.exp(-gap / TEMPERATURE)))
            _push(learner, weights.networks, chosen, error)
            _push(learner, weights.networks, entry, -error)
        start = end


@compiled
def _take_detour(learner: Learner, rules: RuleTables, weights: PolicyWeights) -> None:
    """Play one odd turn: draw and meld at random, or else make every choice with noise."""
    state, found, journal = learner.state, learner.variations, weights.networks.journal
    start = journal.size
    if not state.opening_due[side_of(state.turn)] and np.random.randint(2):
        overwrite(learner.rival, state)
        draw(learner.rival, rules)
        learner.rival.step_count = 0
        found.total = 0
        journal.is_kept = False
        vary(found, learner.rival, rules, weights, learner.no_steps[:])
        journal.is_kept = True
        if found.total:
            apply_plan(state, learner.rival, rules, found.plans[:], np.random.randint(found.total))
            if not state.has_drawn:
                return
    for entry in range(start, start + DETOUR_ENTRIES):
        journal.noise[entry] = np.random.gumbel(0, DETOUR_NOISE)
    _play(learner, state, rules, weights, 1)
    for entry in range(start, start + DETOUR_ENTRIES):
        journal.noise[entry] = 0
    journal.size = start


# The hidden cards.


@compiled
def _learn_holding(learner: Learner, rules: RuleTables, networks: Networks) -> None:
    state = learner.state
    journal = networks.journal
    seat = (state.turn + np.random.randint(1, state.players)) % state.players
    cards, twins = state.once[seat] & ~state.shown[seat], state.twice[seat]
    if not cards or not state.turns_had[seat] or max(state.next_card[0], state.next_card[1]) >= state.stock_end:
        return
    skipped = np.random.randint(count(cards) + count(twins))
    if skipped >= count(cards):
        skipped -= count(cards)
        cards = twins
    for _card in range(skipped):
        cards = without_lowest(cards)

    start = journal.size
    rest = without(state.once[seat], state.twice[seat], lowest(cards))
    prime_for_holding(state, rules, networks, seat)
    rate_holding(state, rules, networks, seat, rest, lowest(cards))
    for owner in range(SIDE_COUNT):
        rate_holding(state, rules, networks, seat, rest, state.stock[state.next_card[owner]])
    total = 0.0
    for entry in range(start, journal.size):
        total += math.exp(journal.rating[entry] / RATING_UNIT)
    for entry in range(start, journal.size):
        _push(learner, networks, entry, (entry == start) - math.exp(journal.rating[entry] / RATING_UNIT) / total)
    journal.size = start


# The forecast.


@compiled
def _begin_stage(stage: Stage, state: DealState, rules: RuleTables, networks: Networks) -> None:
    stage.start = networks.journal.size
    stage.first, stage.second, stage.spread = _outlook(state, rules, networks)
    stage.end = networks.journal.size
    stage.mover = state.turn


@compiled
def _score_force(error: float) -> float:
    return SCORE_PULL * min(max(error, -MOST_SCORE_ERROR), MOST_SCORE_ERROR)


@compiled
def _learn_forecast(learner: Learner, networks: Networks, stage: Stage, targets: tuple[float, float, float]) -> None:
    """Move a stage's forecast towards two scores and a value."""
    journal = networks.journal
    first, second, target = targets
    value, slope = _value(stage.first, stage.second, stage.spread)
    error = target - value
    on_lead = error * (slope + VALUE_OF_A_POINT)
    on_first = _score_force(first - stage.first) + on_lead
    on_second = _score_force(second - stage.second) - on_lead
    last = stage.end - 1
    for entry in range(stage.start, last):
        side = side_of(stage.mover + journal.inputs[entry, SEATS_AFTER_MOVER])
        _push(learner, networks, entry, POINTS_UNIT * (on_second if side else on_first))
    # The last entry's rating is squared to give the spread.
    on_spread = -error * slope * (stage.first - stage.second) / stage.spread
    _push(learner, networks, last, on_spread * 2 * journal.rating[last])


@compiled
def _learn_forecasts(learner: Learner, rules: RuleTables, networks: Networks, stages: int) -> None:
    """Go back through the deal, blending each forecast into the targets of those before it."""
    patience = PATIENCE_FOR_A_CLEAN_RUN if rules.needs_clean_run else PATIENCE
    first, second, spread = _result(learner.state, rules)
    target = _value(first, second, spread)[0]
    for number in range(stages - 1, -1, -1):
        stage = learner.stages[number]
        # What followed a detour says nothing of good play before it.
        kept = 0.0 if stage.is_detour else patience
        if not stage.is_detour:
            _learn_forecast(learner, networks, stage, (first, second, target))
        first = kept * first + (1 - kept) * stage.first
        second = kept * second + (1 - kept) * stage.second
        target = kept * target + (1 - kept) * _value(stage.first, stage.second, stage.spread)[0]


@compiled
def _learn_from_deal(learner: Learner, rules: RuleTables, weights: PolicyWeights) -> int:
    """Play the learner's deal, and return how many turns that took. One that drags on is dropped."""
    state, networks = learner.state, weights.networks
    networks.journal.size = 0
    turns = 0
    _begin_stage(learner.stages[0], state, rules, networks)
    for number in range(1, MOST_STAGES):
        stage, following = learner.stages[number - 1], learner.stages[number]
        _learn_holding(learner, rules, networks)
        stage.is_detour = np.random.random() < (FIRST_DETOUR_SHARE if number == 1 else DETOUR_SHARE)
        overwrite(learner.before, state)
        if stage.is_detour:
            _take_detour(learner, rules, weights)
        else:
            _play(learner, state, rules, weights, _turns_a_stage(state))
            turns += _turns_a_stage(state)
        stage.end_of_turn = networks.journal.size
        _begin_stage(following, state, rules, networks)
        value, _slope = _value(following.first, following.second, following.spread)
        _learn_choices(learner, rules, weights, stage, value)
        if state.ended:
            _learn_forecasts(learner, rules, networks, number)
            break
        if networks.journal.size > JOURNAL_SIZE // 2:
            break
    return turns


@compiled
def _begin_in_another_style(learner: Learner, rules: RuleTables, weights: PolicyWeights) -> None:
    """Play the deal down to a random depth of the stock, with the stranger on one side or both."""
    state = learner.state
    depth = np.random.randint(state.stock_size // 4, state.stock_size)
    usual_side = np.random.randint(SIDE_COUNT + 1)
    weights.networks.journal.is_kept = False
    while not state.ended and state.stock_size > depth:
        overwrite(learner.before, state)
        finish_turn(state, learner.backup, rules, weights if side_of(state.turn) == usual_side else learner.stranger)
    if state.ended:
        overwrite(state, learner.before)
    weights.networks.journal.is_kept = True


@entry_point
def learn(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    learner: Learner, start: DealState, unseen: Unseen, rules: RuleTables, weights: PolicyWeights, turns: int, seed: int
) -> None:
    """Add to the learner's slopes from new deals, until they have had this many turns."""
    np.random.seed(seed)
    weights.networks.journal.is_kept = True
    while turns > 0:
        overwrite(learner.state, start)
        deal_unseen(learner.state, unseen)
        if np.random.random() < STRANGER_SHARE:
            _begin_in_another_style(learner, rules, weights)
        turns -= _learn_from_deal(learner, rules, weights)
    weights.networks.journal.is_kept = False
