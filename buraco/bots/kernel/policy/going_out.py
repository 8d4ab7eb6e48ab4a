"""The play-out policy's way to an empty hand."""

from buraco.bots.kernel.jit import compiled, count, entry_point, overwrite
from buraco.bots.kernel.layout import FOR_POT, PLAIN, WILDS, DealState, ModeTables
from buraco.bots.kernel.masks import beside, in_rows, ranks_held
from buraco.bots.kernel.policy.melding import lay
from buraco.bots.kernel.policy.outlook import wants_to_close
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules.melds import RUN_LENGTH

ALL_HASTE = 200.0
_PER_POINT = 0.1


@compiled
def _is_within_reach(table: DealState, rules: ModeTables) -> bool:
    """A quick count, which spares most turns the attempt."""
    seat, side = table.turn, table.turn & 1
    once, twice = table.once[seat], table.twice[seat]
    wilds = count(once & WILDS) + count(twice & WILDS)
    if table.aim != FOR_POT and not table.may_close[side]:
        longest = table.longest_clean[side]
        if longest + table.held[seat] < RUN_LENGTH and rules.needs_clean_run:
            return False
    sure = table.fits[side] | in_rows(once)
    possible = (
        sure | table.near[side] | (table.far[side] | beside(once & PLAIN, 1) | beside(once & PLAIN, 2)) * (wilds > 0)
    )
    if rules.sets:
        _singles, pairs, triples = ranks_held(once, twice)
        sure, possible = sure | triples, possible | (pairs if wilds else triples)
    return count(once & PLAIN & ~possible) <= 1 and count(once & PLAIN & ~sure) <= 2 * wilds + 2


@entry_point
def can_end_turn(table: DealState, rules: ModeTables) -> bool:
    """Whether the rules let a hand of one card or none go out."""
    if table.once[table.turn] & table.barred:
        return False
    if table.aim == FOR_POT:
        return True
    return bool(table.may_close[table.turn & 1] and (table.held[table.turn] or rules.close_by_melding))


@compiled
def _is_worth_it(table: DealState, before: DealState, rules: ModeTables, style: PolicyWeights) -> bool:
    if table.aim != FOR_POT:
        return wants_to_close(table, rules, style)
    seat, side = table.turn, table.turn & 1
    worth = style.pot_worth + _PER_POINT * min(table.points[side] - before.points[side], 0)
    worth += style.pot_wild_spent * count(before.once[seat] & WILDS)
    if rules.needs_clean_run:
        worth += style.pot_hope_lost * max(before.longest_clean[side] - table.longest_clean[side], 0)
    return bool(worth > 0 and not table.once[seat] & WILDS)


@compiled
def go_out(table: DealState, spare: DealState, rules: ModeTables, style: PolicyWeights, is_keen: bool) -> None:
    """Lay down to one card or none, if that can be done and is worth it. A keen player does not ask the second."""
    if not _is_within_reach(table, rules):
        return
    overwrite(spare, table)
    lay(table, rules, style, int(table.aim != FOR_POT and not rules.close_by_melding), ALL_HASTE)
    is_out = table.held[table.turn] <= 1 and can_end_turn(table, rules)
    if not (is_out and (is_keen or _is_worth_it(table, spare, rules, style))):
        overwrite(table, spare)
