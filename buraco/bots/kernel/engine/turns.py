"""The steps of a turn and what follows from them. They trust that the step is legal."""

from buraco.bots.kernel.jit import compiled, entry_point
from buraco.bots.kernel.layout import CLOSED, NO_MELD, OUT_OF_STOCK, POT_SIZE, DealState, RuleTables
from buraco.bots.kernel.masks import without
from buraco.bots.kernel.sides import next_seat, side_of
from buraco.bots.kernel.steps import DISCARD, DRAW, PUT, TAKE, pack_step
from buraco.rules.melds import RUN_LENGTH

_NEARLY_A_RUN = RUN_LENGTH - 2


@compiled
def add_to_hand(state: DealState, seat: int, card: int) -> None:
    bit = 1 << card
    state.twice[seat] |= state.once[seat] & bit
    state.once[seat] |= bit
    state.held[seat] += 1


@compiled
def _remove_from_hand(state: DealState, card: int) -> None:
    seat = state.turn
    state.once[seat], state.twice[seat] = without(state.once[seat], state.twice[seat], card)
    state.held[seat] -= 1
    state.shown[seat] &= ~(1 << card)


@compiled
def _log_step(state: DealState, step: int) -> None:
    state.steps[state.step_count] = step
    state.step_count += 1


@compiled
def reset_stock(state: DealState, size: int) -> None:
    """Start drawing from a stock that has just been filled."""
    state.stock_end = size
    state.stock_size = size
    for seat in range(state.players):
        state.next_card[seat] = seat


@compiled
def draw(state: DealState, rules: RuleTables) -> None:
    """Draw from the seat's own share of the stock, or from the next seat's once that is used up.

    So a seat draws the same cards whoever takes the pile meanwhile. In a shuffled stock that changes no odds, and it
    lets far fewer play-outs tell two plans apart.
    """
    if state.pile_size:
        state.passed[state.turn] |= 1 << state.pile[state.pile_size - 1]
    for _card in range(min(rules.cards_drawn, state.stock_size)):
        owner = state.turn
        while state.next_card[owner] >= state.stock_end:
            owner = next_seat(owner, state.players)
        card = state.stock[state.next_card[owner]]
        state.next_card[owner] += state.players
        state.stock_size -= 1
        add_to_hand(state, state.turn, card)
        _log_step(state, pack_step(DRAW, card, 0, 0))
    state.has_drawn = True
    state.idle_takes = 0
    state.pot_unused[state.turn] = False
    if rules.last_draw_ends_deal and not state.stock_size:
        state.ended = OUT_OF_STOCK


@compiled
def take(state: DealState, rules: RuleTables) -> None:
    """Move the whole pile to the hand. With a closed pile, the next steps then put its top card down."""
    seat = state.turn
    if rules.pile_is_open and state.pile_size == 1:
        state.barred = state.pile_cards & ~state.once[seat]
    for index in range(state.pile_size):
        add_to_hand(state, seat, state.pile[index])
    _log_step(state, pack_step(TAKE, state.pile[state.pile_size - 1], 0, 0))
    state.shown[seat] |= state.pile_cards
    state.pile_size = 0
    state.pile_cards = 0
    state.has_drawn = True
    state.must_meld = rules.take_obliges_meld
    state.pot_unused[seat] = False
    state.idle_takes += 1


@compiled
def meld_at(state: DealState, side: int, place: int) -> int:
    """The side's meld at a place, or `NO_MELD` if the place is free."""
    if place < state.meld_count[side]:
        return int(state.melds[side, place])
    return NO_MELD


@compiled
def put(state: DealState, rules: RuleTables, card: int, place: int, meld: int) -> None:
    """Move a card to the side's meld at `place`. All cards of one move name the `meld` that the move ends with."""
    side = side_of(state.turn)
    before = meld_at(state, side, place)
    state.melds[side, place] = meld
    state.meld_count[side] = max(state.meld_count[side], place + 1)
    state.points[side] += rules.value[card] + rules.bonus[meld] - rules.bonus[before]
    state.opening_due[side] = max(state.opening_due[side] - rules.value[card], 0)
    state.melded_twice |= state.melded_once & 1 << card
    state.melded_once |= 1 << card
    state.must_meld = False
    state.idle_takes = 0
    state.barred &= ~(1 << card)
    _remove_from_hand(state, card)
    _log_step(state, pack_step(PUT, card, place, meld))


@entry_point
def summarise_melds(state: DealState, rules: RuleTables, side: int) -> None:
    """Bring up to date what the state says of the side's melds as a whole. Call it after a move's last `put`."""
    fits = fits_near_run = dirties = near = far = in_clean_sequences = runs_begun = longest_clean = sole_ranks = 0
    may_close = False
    for place in range(state.meld_count[side]):
        meld = state.melds[side, place]
        length = rules.length[meld]
        fits |= rules.fits[meld]
        fits_near_run |= rules.fits[meld] if _NEARLY_A_RUN <= length < RUN_LENGTH else 0
        dirties |= rules.dirties[meld]
        near |= rules.near[meld]
        far |= rules.far[meld]
        in_clean_sequences |= rules.clean_cards[meld]
        runs_begun |= rules.clean_cards[meld] if length < RUN_LENGTH else 0
        clean_length = 0 if rules.wilds[meld] else length
        longest_clean = max(longest_clean, clean_length)
        sole_ranks |= rules.sole_rank[meld]
        may_close |= rules.lets_close[meld] > 0
    state.fits[side] = fits
    state.fits_near_run[side] = fits_near_run
    state.dirties[side] = dirties
    state.near[side] = near
    state.far[side] = far
    state.in_clean_sequences[side] = in_clean_sequences
    state.runs_begun[side] = runs_begun
    state.longest_clean[side] = longest_clean
    state.sole_ranks[side] = sole_ranks
    state.may_close[side] = may_close


@compiled
def owes_meld(state: DealState) -> bool:
    """Whether the seat has to lay more: it took a pile that obliges a meld, or began an opening that is still short."""
    side = side_of(state.turn)
    return bool(state.must_meld or (state.opening_due[side] > 0 and state.meld_count[side] > 0))


@compiled
def pot_is_waiting(state: DealState, side: int) -> bool:
    return state.pots_left > 0 and not state.pot_taken[side]


@compiled
def pick_up_pot_or_close(state: DealState) -> None:
    """Go on from an empty hand."""
    side = side_of(state.turn)
    if not pot_is_waiting(state, side):
        state.ended = CLOSED
        return
    state.pots_left -= 1
    state.pot_taken[side] = True
    state.passed[state.turn] = 0
    state.turns_had[state.turn] = 0
    for index in range(POT_SIZE):
        add_to_hand(state, state.turn, state.pots[state.pots_left, index])


@compiled
def discard(state: DealState, rules: RuleTables, card: int) -> None:
    """Discard, and then pass the turn or end the deal."""
    _remove_from_hand(state, card)
    _log_step(state, pack_step(DISCARD, card, 0, 0))
    state.pile[state.pile_size] = card
    state.pile_size += 1
    state.pile_cards |= 1 << card
    state.passed[state.turn] |= 1 << card
    state.turns_had[state.turn] += 1
    state.barred = 0
    state.must_meld = False
    if rules.allows_closing and not state.held[state.turn]:
        pick_up_pot_or_close(state)
        if state.ended:
            return
        state.pot_unused[state.turn] = True
    if state.stock_size <= rules.undrawn_cards:
        if not (state.pots_left and rules.pots_refill_stock):
            state.ended = OUT_OF_STOCK
            return
        # A pot becomes the stock.
        state.pots_left -= 1
        for index in range(POT_SIZE):
            state.stock[index] = state.pots[state.pots_left, index]
        reset_stock(state, POT_SIZE)
    state.turn = next_seat(state.turn, state.players)
    state.has_drawn = False
