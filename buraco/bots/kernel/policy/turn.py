"""A whole turn of the play-out policy, and the parts of one from which the search makes its plans."""

from buraco.bots.kernel.engine.steps import discard, run_out
from buraco.bots.kernel.jit import entry_point
from buraco.bots.kernel.layout import DealState, ModeTables
from buraco.bots.kernel.policy.discarding import cheapest
from buraco.bots.kernel.policy.drawing import begin_turn
from buraco.bots.kernel.policy.going_out import ALL_HASTE, go_out
from buraco.bots.kernel.policy.melding import lay
from buraco.bots.kernel.policy.outlook import look_around
from buraco.bots.kernel.policy.points_only import lay_sets, least_missed
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules.going_out import SAFE_HAND

# When a way to empty the hand is taken.
NEVER, IF_WORTH_IT, ALWAYS = 0, 1, 2


@entry_point
def lay_down(
    table: DealState, spare: DealState, rules: ModeTables, style: PolicyWeights, temper: tuple[float, int]
) -> None:
    """All the melding of a turn, as far as the discard or an empty hand, with a haste and a rule for going out."""
    haste, way_out = temper
    look_around(table, rules)
    if not rules.has_closing:
        lay_sets(table, rules)
        return
    lay(table, rules, style, SAFE_HAND, haste if table.turns_left else ALL_HASTE)
    if table.held[table.turn] and way_out != NEVER:
        go_out(table, spare, rules, style, way_out == ALWAYS)


@entry_point
def choose_discard(table: DealState, rules: ModeTables, style: PolicyWeights, cards: int) -> tuple[int, float]:
    """The best of these cards to discard, and what that costs."""
    return cheapest(table, rules, style, cards) if rules.has_closing else least_missed(table, rules, style, cards)


@entry_point
def finish_turn(table: DealState, spare: DealState, rules: ModeTables, style: PolicyWeights) -> None:
    if not table.has_drawn:
        table.step_count = 0
        look_around(table, rules)
        begin_turn(table, rules, style)
    while not table.ended:
        if not table.held[table.turn]:
            run_out(table)
            continue
        lay_down(table, spare, rules, style, (0.0, IF_WORTH_IT))
        if table.held[table.turn]:
            discard(table, rules, choose_discard(table, rules, style, table.once[table.turn] & ~table.barred)[0])
            return
