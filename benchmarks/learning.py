"""The compiled half of train.py: it plays deals, and adds up which way each weight of each network should move.

Three things are learnt from the same deals:
- The forecast moves towards later forecasts and the result, which is temporal-difference learning.
- Each turn is played twice, with different noise. The choices of the one with the better forecast become likelier.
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

from buraco.bots.kernel.engine.scoring import score
from buraco.bots.kernel.engine.turns import draw
from buraco.bots.kernel.jit import compiled, count, entry_point, lowest, overwrite
from buraco.bots.kernel.layout import INPUTS, MOST_MELDS, MOST_SEATS, SIDE_COUNT, DealState, RuleTables, Unseen
from buraco.bots.kernel.masks import without_lowest
from buraco.bots.kernel.networks.context import SEATS_AFTER_MOVER
from buraco.bots.kernel.networks.forecasting import POINTS_UNIT, forecast
from buraco.bots.kernel.networks.guessing import RATING_UNIT, rate_holding
from buraco.bots.kernel.networks.layout import (
    DISCARDING,
    DOING_NOTHING,
    HIDDEN_UNITS,
    JOURNAL_SIZE,
    NETWORK_COUNT,
    Journal,
    Network,
    Networks,
)
from buraco.bots.kernel.playouts import apply_plan, deal_unseen
from buraco.bots.kernel.policy.turn import finish_turn
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.bots.kernel.structs import Array, Struct
from buraco.bots.kernel.variations import Variations, vary
from buraco.bots.search.evaluation import SPREAD_OF_A_PLAYOUT

Forecast: TypeAlias = tuple[float, float, float]

NOISE_SIZE = 1 << 16
TURNS_A_STAGE = 3
"""A deal is forecast at the start of each stage."""
TURNS_AHEAD = 2
"""How many turns follow each of two rival turns before they are compared."""
DETOUR_SHARE = 0.1
"""Of stages. A detour is one turn melded at random, so that the forecast knows the odd plans that a search tries."""
VALUE_OF_A_POINT = 1 / 10_000
SCORE_PULL = 3e-7
"""How much an error in a side's score counts, beside one in the chance of winning."""
MOST_SCORE_ERROR = 300.0
NEGLIGIBLE_CHANCE = 0.01
MOST_FORECAST_ENTRIES = SIDE_COUNT * MOST_MELDS + MOST_SEATS + 1
NOISY_ENTRIES = 64
"""Enough for two turns, but for the rare ones that then reuse older noise."""
MOST_STAGES = 200


class Stage(Struct):
    start: int
    """The forecast's entries in the journal run from here to `end`."""
    end: int
    mover: int
    first: float
    second: float
    spread: float
    is_detour: bool


class Learner(Struct):
    """The sums so far, the settings, and scratch space."""

    slopes: Annotated[Array, Network, NETWORK_COUNT]
    hidden: Annotated[Array, np.float32, HIDDEN_UNITS]

    noise: Annotated[Array, np.float32, NOISE_SIZE]
    """Gumbel noise of scale `temperature`. The best of some ratings with it added is a draw from their softmax."""
    temperature: float
    value_of_a_rating: float
    """Ratings settle where their differences times this are those in the chance of winning."""
    patience: float
    """The share of a forecast's target that comes from beyond the next forecast."""

    state: DealState
    rival: DealState
    ahead: DealState
    backup: DealState
    variations: Variations
    no_steps: Annotated[Array, np.int64, 1]
    stages: Annotated[Array, Stage, MOST_STAGES]
    chances: Annotated[Array, np.float64, JOURNAL_SIZE]

    trains_policy: bool  # Last, since numpy does not align a struct that follows a narrower field.


def _add_vector(_typing: Any, target_type: Any, source_type: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = ir.VectorType(ir.FloatType(), HIDDEN_UNITS).as_pointer()
        target, source = (
            builder.bitcast(context.make_array(array_type)(context, builder, array).data, pointer)
            for array_type, array in zip(signature.args, arguments, strict=True)
        )
        builder.store(builder.fadd(builder.load(target, align=4), builder.load(source, align=4)), target, align=4)
        return context.get_dummy_value()

    return numba.void(target_type, source_type), generate


_add_row = cast("Callable[[Array, Array], None]", intrinsic(_add_vector))
"""`target += source` for one row, in vector instructions."""


@compiled
def _push(learner: Learner, networks: Networks, entry: int, force: float) -> None:
    """Add `force` times the slope of one entry's rating to the sums, by back-propagation."""
    network = networks.each[networks.journal.network[entry]]
    slopes = learner.slopes[networks.journal.network[entry]]
    inputs = networks.journal.inputs[entry]
    hidden = learner.hidden
    for unit in range(HIDDEN_UNITS):
        hidden[unit] = 0
    for index in range(INPUTS):
        _add_row(hidden, network.rows[index, inputs[index]])
    for unit in range(HIDDEN_UNITS):
        pull = np.float32(force) * np.float32(hidden[unit] > 0)
        slopes.outputs[unit] += pull * hidden[unit]
        hidden[unit] = pull * network.outputs[unit]
    for index in range(INPUTS):
        _add_row(slopes.rows[index, inputs[index]], hidden)


@compiled
def _softmax(learner: Learner, journal: Journal, start: int, end: int, temperature: float) -> None:
    highest = journal.rating[start]
    for entry in range(start, end):
        highest = max(highest, journal.rating[entry])
    total = 0.0
    for entry in range(start, end):
        learner.chances[entry] = math.exp((journal.rating[entry] - highest) / temperature)
        total += learner.chances[entry]
    for entry in range(start, end):
        learner.chances[entry] /= total


@compiled
def _value(first: float, second: float, spread: float) -> tuple[float, float]:
    """About the first side's chance of winning, as the search has it, and the slope of that chance by the lead."""
    lead = first - second
    edge = lead / spread / 2
    root = math.sqrt(1 + edge * edge)
    return 0.5 + 0.5 * edge / root + VALUE_OF_A_POINT * lead, 0.25 / root**3 / spread


@compiled
def _result(state: DealState, rules: RuleTables) -> Forecast:
    return float(score(state, rules, 0)), float(score(state, rules, 1)), float(SPREAD_OF_A_PLAYOUT)


# The policy.


@compiled
def _end_of_choice(journal: Journal, start: int, last: int) -> int:
    """A choice is among the discards, or else among doing nothing and the entries that follow that."""
    is_discard = journal.network[start] == DISCARDING
    end = start + 1
    while end < last and journal.network[end] != DOING_NOTHING and (journal.network[end] == DISCARDING) == is_discard:
        end += 1
    return end


@compiled
def _measure_surprises(learner: Learner, journal: Journal, start: int, last: int) -> float:
    """Set a turn's `chances` to 1 or 0 for each option, less its chance. Returns the log of the turn's own chance."""
    log_chance = 0.0
    while start < last:
        end = _end_of_choice(journal, start, last)
        _softmax(learner, journal, start, end, learner.temperature)
        chosen = start
        for entry in range(start, end):
            if journal.rating[entry] + journal.noise[entry] > journal.rating[chosen] + journal.noise[chosen]:
                chosen = entry
        log_chance += math.log(learner.chances[chosen])
        for entry in range(start, end):
            learner.chances[entry] = (entry == chosen) - learner.chances[entry]
        start = end
    return log_chance


@compiled
def _value_ahead(learner: Learner, start: DealState, rules: RuleTables, weights: PolicyWeights) -> float:
    state = learner.ahead
    overwrite(state, start)
    weights.networks.journal.is_kept = False
    for _turn in range(TURNS_AHEAD):
        if not state.ended:
            finish_turn(state, learner.backup, rules, weights)
    first, second, spread = _result(state, rules) if state.ended else forecast(state, rules, weights.networks)
    weights.networks.journal.is_kept = True
    return _value(first, second, spread)[0]


@compiled
def _play_turn(learner: Learner, rules: RuleTables, weights: PolicyWeights) -> None:
    """Play a turn with noise. To train the policy, play it again and learn from which came out better."""
    journal = weights.networks.journal
    state, rival = learner.state, learner.rival
    seat = state.turn
    side = side_of(seat)
    start = journal.size
    offset = np.random.randint(NOISE_SIZE - NOISY_ENTRIES)
    for index in range(NOISY_ENTRIES):
        journal.noise[start + index] = learner.noise[offset + index]
    overwrite(rival, state)
    finish_turn(state, learner.backup, rules, weights)
    middle = journal.size
    if learner.trains_policy:
        finish_turn(rival, learner.backup, rules, weights)
        if (state.once[seat], state.points[side]) != (rival.once[seat], rival.points[side]):
            edge = _value_ahead(learner, state, rules, weights) - _value_ahead(learner, rival, rules, weights)
            log_odds = _measure_surprises(learner, journal, start, middle)
            log_odds -= _measure_surprises(learner, journal, middle, journal.size)
            error = (-edge if side else edge) - learner.value_of_a_rating * learner.temperature * log_odds
            for entry in range(start, journal.size):
                surprise = learner.chances[entry]
                if journal.network[entry] != DOING_NOTHING and abs(surprise) > NEGLIGIBLE_CHANCE:
                    _push(learner, weights.networks, entry, surprise * (error if entry < middle else -error))
    journal.size = start


@compiled
def _take_detour(learner: Learner, rules: RuleTables, weights: PolicyWeights) -> None:
    """Draw, and play one of the turn's variations at random."""
    found = learner.variations
    overwrite(learner.rival, learner.state)
    draw(learner.rival, rules)
    learner.rival.step_count = 0
    found.total = 0
    weights.networks.journal.is_kept = False
    vary(found, learner.rival, rules, weights, learner.no_steps[:])
    weights.networks.journal.is_kept = True
    if found.total:
        apply_plan(learner.state, learner.rival, rules, found.plans[:], np.random.randint(found.total))
    if learner.state.has_drawn:  # It has emptied its hand.
        _play_turn(learner, rules, weights)


# The hidden cards.


@compiled
def _learn_holding(learner: Learner, rules: RuleTables, networks: Networks) -> None:
    state = learner.state
    journal = networks.journal
    seat = (state.turn + np.random.randint(1, state.players)) % state.players
    cards, twins = state.once[seat] & ~state.shown[seat], state.twice[seat]
    if not cards or max(state.next_card[0], state.next_card[1]) >= state.stock_end:
        return
    skipped = np.random.randint(count(cards) + count(twins))
    if skipped >= count(cards):
        skipped -= count(cards)
        cards = twins
    for _card in range(skipped):
        cards = without_lowest(cards)

    start = journal.size
    rate_holding(state, rules, networks, seat, lowest(cards))
    for owner in range(SIDE_COUNT):
        rate_holding(state, rules, networks, seat, state.stock[state.next_card[owner]])
    _softmax(learner, journal, start, journal.size, RATING_UNIT)
    for entry in range(start, journal.size):
        _push(learner, networks, entry, (entry == start) - learner.chances[entry])
    journal.size = start


# The forecast.


@compiled
def _begin_stage(stage: Stage, state: DealState, rules: RuleTables, networks: Networks) -> None:
    journal = networks.journal
    stage.start = journal.size
    for index in range(MOST_FORECAST_ENTRIES):
        journal.noise[stage.start + index] = 0
    stage.first, stage.second, stage.spread = forecast(state, rules, networks)
    stage.end = journal.size
    stage.mover = state.turn
    stage.is_detour = not state.opening_due[side_of(state.turn)] and np.random.random() < DETOUR_SHARE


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
def _learn_forecasts(learner: Learner, networks: Networks, stages: int, result: Forecast) -> None:
    """Go back through the deal, blending each forecast into the targets of those before it."""
    first, second, spread = result
    target = _value(first, second, spread)[0]
    for number in range(stages - 1, -1, -1):
        stage = learner.stages[number]
        # What followed a detour says nothing of good play before it.
        kept = 0.0 if stage.is_detour else learner.patience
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
    # The first stage varies in length, so that every seat begins some stages.
    length = np.random.randint(1, TURNS_A_STAGE + 1)
    for number in range(MOST_STAGES):
        if state.ended:
            _learn_forecasts(learner, networks, number, _result(state, rules))
            break
        if networks.journal.size > JOURNAL_SIZE // 2:
            break
        stage = learner.stages[number]
        _begin_stage(stage, state, rules, networks)
        if number % 2:
            _learn_holding(learner, rules, networks)
        if stage.is_detour:
            _take_detour(learner, rules, weights)
            continue
        for _turn in range(length):
            if not state.ended:
                _play_turn(learner, rules, weights)
                turns += 1
        length = TURNS_A_STAGE
    return turns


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
        turns -= _learn_from_deal(learner, rules, weights)
    weights.networks.journal.is_kept = False
