"""The play-out policy's discard."""

from buraco.bots.kernel.jit import compiled, lowest
from buraco.bots.kernel.layout import ACES, JOKERS, PLAIN, WILDS, DealState, ModeTables
from buraco.bots.kernel.masks import beside, in_rows, ranks_held
from buraco.bots.kernel.policy.weights import PolicyWeights

WILD_WORTH = 1000.0
_EDGES = ACES | JOKERS << 13


@compiled
def cheapest(table: DealState, rules: ModeTables, style: PolicyWeights, cards: int) -> tuple[int, float]:
    """The one of these cards that it costs least to discard, and that cost."""
    seat, side = table.turn, table.turn & 1
    hand, twice = table.once[seat] & PLAIN, table.twice[seat]
    neighbours, next_but_one, rows = beside(hand, 1), beside(hand, 2), in_rows(hand)
    shown, pile = table.shown[(seat + 1) & (table.players - 1)] & PLAIN, table.pile_cards & PLAIN
    wanted, joins_pile, pairs = beside(shown, 1) & ~shown, beside(pile, 1) & ~pile, 0
    if rules.sets:
        pairs = ranks_held(hand, twice)[1]
        wanted |= ranks_held(shown, 0)[0]
        joins_pile |= ranks_held(pile, 0)[0]
    per_point = (style.keep_points + style.keep_points_late * (table.lateness + table.danger)) / 10

    best, least = 0, 2 * WILD_WORTH
    cards = cards & ~WILDS or cards
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        cost = per_point * rules.value[card] + WILD_WORTH * (WILDS >> card & 1)
        cost += style.keep_their_fit * (table.fits[1 - side] >> card & 1)
        cost += style.keep_their_crown * (table.crowns[1 - side] >> card & 1)
        cost += style.keep_their_near * (table.near[1 - side] >> card & 1)
        cost += style.keep_their_shown * (wanted >> card & 1) + style.keep_joins_pile * (joins_pile >> card & 1)
        if table.turns_left:
            cost += style.keep_fits * (table.fits[side] >> card & 1) + style.keep_pair * (pairs >> card & 1)
            if twice >> card & 1:
                cost += style.keep_twin
            else:
                cost += style.keep_near * (table.near[side] >> card & 1) + style.keep_edge * (_EDGES >> card & 1)
                cost += style.keep_far * (table.far[side] >> card & 1) + style.keep_in_row * (rows >> card & 1)
                cost += style.keep_neighbour * (neighbours >> card & 1)
                cost += style.keep_next_but_one * (next_but_one >> card & 1)
        if cost < least:
            best, least = card, cost
    return best, least
