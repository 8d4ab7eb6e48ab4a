"""The steps of a turn and what follows from them. They trust that the step is legal."""

from buraco.bots.kernel.jit import compiled, entry_point, lowest
from buraco.bots.kernel.layout import (
    CLOSED,
    DISCARD,
    DRAW,
    NO_MELD,
    OUT_OF_STOCK,
    POT,
    PUT,
    TAKE,
    DealState,
    ModeTables,
)
from buraco.bots.kernel.masks import without
from buraco.rules.melds import RUN_LENGTH

_NEARLY_A_RUN = RUN_LENGTH - 2


@compiled
def give(table: DealState, seat: int, card: int) -> None:
    table.twice[seat] |= table.once[seat] & 1 << card
    table.once[seat] |= 1 << card
    table.held[seat] += 1


@compiled
def _part_with(table: DealState, card: int) -> None:
    seat = table.turn
    table.once[seat], table.twice[seat] = without(table.once[seat], table.twice[seat], card)
    table.held[seat] -= 1
    table.shown[seat] &= ~(1 << card)


@compiled
def _note(table: DealState, step: int) -> None:
    table.steps[table.step_count] = step
    table.step_count += 1


@compiled
def restock(table: DealState, size: int) -> None:
    table.stock_end = table.stock_size = size
    for seat in range(table.players):
        table.next_card[seat] = seat


@compiled
def draw(table: DealState, rules: ModeTables) -> None:
    """Each seat has its own share of the stock, and so draws the same cards whoever takes the pile meanwhile.

    In a shuffled stock that changes no odds, and it lets far fewer play-outs tell two plans apart.
    """
    for _card in range(min(rules.cards_drawn, table.stock_size)):
        share = table.turn
        while table.next_card[share] >= table.stock_end:
            share = (share + 1) & (table.players - 1)
        card = table.stock[table.next_card[share]]
        table.next_card[share] += table.players
        table.stock_size -= 1
        give(table, table.turn, card)
        _note(table, DRAW | card << 8)
    table.has_drawn, table.idle_takes, table.pot_unused[table.turn] = True, 0, False
    if rules.last_draw_ends_deal and not table.stock_size:
        table.ended = OUT_OF_STOCK


@compiled
def take(table: DealState, rules: ModeTables) -> None:
    """A closed pile comes to the hand whole as well, and the next steps put its top card down."""
    seat = table.turn
    if rules.pile_is_open and table.pile_size == 1:
        table.barred = table.pile_cards & ~table.once[seat]
    for index in range(table.pile_size):
        give(table, seat, table.pile[index])
    _note(table, TAKE | table.pile[table.pile_size - 1] << 8)
    table.shown[seat] |= table.pile_cards
    table.pile_size = table.pile_cards = 0
    table.has_drawn, table.pot_unused[seat] = True, False
    table.idle_takes += 1


@compiled
def put(table: DealState, rules: ModeTables, card: int, place: int, meld: int) -> None:
    """Move a card to the side's meld at `place`. All cards of one move name the `meld` that it ends with."""
    side = table.turn & 1
    before = table.melds[side, place] if place < table.meld_count[side] else NO_MELD
    table.melds[side, place] = meld
    table.meld_count[side] = max(table.meld_count[side], place + 1)
    table.points[side] += rules.value[card] + rules.bonus[meld] - rules.bonus[before]
    table.idle_takes = 0
    table.barred &= ~(1 << card)
    _part_with(table, card)
    _note(table, PUT | card << 8 | place << 16 | meld << 24)


@entry_point
def survey(table: DealState, rules: ModeTables, side: int) -> None:
    """Bring up to date what is known of the side's melds as a whole."""
    fits = crowns = near = far = longest_clean = 0
    may_close = False
    for place in range(table.meld_count[side]):
        meld = table.melds[side, place]
        size = rules.length[meld]
        fits |= rules.fits[meld]
        crowns |= rules.fits[meld] if _NEARLY_A_RUN <= size < RUN_LENGTH else 0
        near |= rules.near[meld]
        far |= rules.far[meld]
        longest_clean = max(longest_clean, 0 if rules.wilds[meld] else size)
        may_close |= rules.lets_close[meld] > 0
    table.fits[side], table.crowns[side], table.near[side], table.far[side] = fits, crowns, near, far
    table.longest_clean[side], table.may_close[side] = longest_clean, may_close


@compiled
def pot_is_waiting(table: DealState, side: int) -> bool:
    return table.pots_left > 0 and not table.pot_taken[side]


@compiled
def run_out(table: DealState) -> None:
    """With an empty hand, pick up the pot or close."""
    side = table.turn & 1
    if not pot_is_waiting(table, side):
        table.ended = CLOSED
        return
    table.pots_left -= 1
    table.pot_taken[side] = True
    for index in range(POT):
        give(table, table.turn, table.pots[table.pots_left, index])


@compiled
def discard(table: DealState, rules: ModeTables, card: int) -> None:
    _part_with(table, card)
    _note(table, DISCARD | card << 8)
    table.pile[table.pile_size] = card
    table.pile_size += 1
    table.pile_cards |= 1 << card
    table.barred = 0
    if rules.has_closing and not table.held[table.turn]:
        run_out(table)
        if table.ended:
            return
        table.pot_unused[table.turn] = True
    if not table.stock_size:
        if not table.pots_left:
            table.ended = OUT_OF_STOCK
            return
        table.pots_left -= 1
        for index in range(POT):
            table.stock[index] = table.pots[table.pots_left, index]
        restock(table, POT)
    table.turn, table.has_drawn = (table.turn + 1) & (table.players - 1), False


@compiled
def points_in(rules: ModeTables, cards: int) -> int:
    points = 0
    while cards:
        points += rules.value[lowest(cards)]
        cards &= cards - 1
    return points


@entry_point
def score(table: DealState, rules: ModeTables, side: int) -> int:
    total: int = table.points[side] - rules.pot_penalty * (not table.pot_taken[side])
    for seat in range(side, table.players, 2):
        if table.pot_unused[seat]:
            total -= rules.pot_penalty
        else:
            total -= points_in(rules, table.once[seat]) + points_in(rules, table.twice[seat])
    return total + rules.closing_bonus * (table.ended == CLOSED and table.turn & 1 == side)
