"""What a meld or an addition is worth to the play-out policy."""

from buraco.bots.kernel.jit import compiled, count, entry_point, lowest
from buraco.bots.kernel.layout import FOR_POT, FOR_RUN, NO_CARD, NO_MELD, PLAIN, TWOS, WILDS, DealState, ModeTables
from buraco.bots.kernel.masks import beside, without
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules.melds import RUN_LENGTH

NOTHING = -1e9
_FEW_CARDS = 3
_PER_BONUS_POINT = 0.05
_SPOILING_A_RUN = -60.0
_SET_OF_TWOS = -60.0


@compiled
def _wild_cost(table: DealState, style: PolicyWeights) -> float:
    aim = table.aim
    return style.wild_for_pot if aim == FOR_POT else style.wild_for_run if aim == FOR_RUN else style.wild_for_close


@compiled
def wild_urge(table: DealState, style: PolicyWeights) -> float:
    """Roughly what any move with a wild starts from. Most such moves can be ruled out by this alone."""
    wilds = count(table.once[table.turn] & WILDS) + count(table.twice[table.turn] & WILDS)
    urge = _wild_cost(table, style) + style.wild_spare * (wilds - 1) + table.haste
    return urge + style.lay_late * table.lateness + style.lay_danger * table.danger


@compiled
def _wild_appeal(table: DealState, rules: ModeTables, style: PolicyWeights, before: int, reached: int) -> float:
    side, size, gain = table.turn & 1, rules.length[reached], _wild_cost(table, style)
    gain += style.wild_meld_size * min(size, RUN_LENGTH) / 2 + style.wild_on_set * rules.is_set[reached]
    if before == NO_MELD:
        gain += style.new_with_wild
    if size >= RUN_LENGTH:
        gain += style.wild_makes_run + style.wild_lets_close * (rules.lets_close[reached] and not table.may_close[side])
    if rules.cards_to_clean[reached]:
        gain += style.wild_cleanable * 2 / (1 + rules.cards_to_clean[reached])
    elif rules.needs_clean_run and not table.may_close[side] and rules.length[before] >= table.longest_clean[side]:
        gain += style.wild_last_hope * size / RUN_LENGTH
    return float(gain)


@compiled
def _place_appeal(table: DealState, style: PolicyWeights, cards: int, left: int) -> float:
    """Of starting a meld with these cards just now."""
    side = table.turn & 1
    gain = style.new_for_pot if table.aim == FOR_POT else style.new_for_run if table.aim == FOR_RUN else 0.0
    if cards & table.near[side]:
        gain += style.new_splits
    elif cards & table.far[side]:
        gain += style.new_nearly_splits
    return gain + style.new_leaves_few * (left <= _FEW_CARDS and table.aim == FOR_RUN)


@compiled
def _kind_appeal(rules: ModeTables, style: PolicyWeights, meld: int, cards: int, rest: int) -> float:
    if not rules.is_set[meld]:
        return style.new_sequence
    if rules.fits[meld] & TWOS:
        return _SET_OF_TWOS
    return style.new_set + style.new_breaks_row * count(cards & beside(rest & PLAIN, 1))


@entry_point
def consider(
    table: DealState, rules: ModeTables, style: PolicyWeights, place: int, cards: tuple[int, int, int]
) -> None:
    """Keep the move as the table's best if it is.

    The cards start a meld where `place` is a free one, and an addition pads them with `NO_CARD`.
    """
    seat, side = table.turn, table.turn & 1
    once, twice, used, played = table.once[seat], table.twice[seat], 0, 0
    if not table.has_drawn:
        once, twice = once | table.pile_cards, twice | once & table.pile_cards
    before = table.melds[side, place] if place < table.meld_count[side] else NO_MELD
    meld = before or rules.laid[cards[0], cards[1], cards[2]]
    for card in cards:
        if card != NO_CARD:
            meld = rules.after[meld, card] if before else meld
            once, twice = without(once, twice, card)
            used |= 1 << card
            played += 1
    if meld == NO_MELD:
        return

    reached, followers = meld, 0
    while once & rules.fits[reached]:
        follower = lowest(once & rules.fits[reached])
        reached = rules.after[reached, follower]
        once, twice = without(once, twice, follower)
        followers += 1
    left = max(table.held[seat] + (not table.has_drawn) * table.pile_size - played - followers, 0)
    bonus = rules.bonus[reached] - rules.bonus[before]

    gain = style.lay_follower * followers + style.lay_late * table.lateness + style.lay_danger * table.danger
    if rules.wilds[reached] > rules.wilds[before]:
        gain += _wild_appeal(table, rules, style, before, reached) + style.wild_small_hand * 2 / (2 + left)
        gain += style.wild_spare * (count(once & WILDS) + count(twice & WILDS))
        gain += style.wild_already_laid * (not used & WILDS)
    else:
        gain += _PER_BONUS_POINT * bonus + (style.pile_fits if before else 0.0)
    if bonus < 0:
        gain += _SPOILING_A_RUN + _PER_BONUS_POINT * bonus
    if before == NO_MELD:
        gain += _place_appeal(table, style, used & PLAIN, left)
        gain += _kind_appeal(rules, style, meld, used, once)
    if table.haste:
        # A wild does most good where it takes plain cards down with it.
        gain += table.haste * (1 + (played + followers - count(used & WILDS) - 2 * (rules.wilds[reached] > 0)) / 8)
        if bonus < 0 and left > 1:
            return
    if gain > table.best_gain:
        table.best_gain, table.best_place, table.best_meld = gain, place, meld
        table.best_cards[0], table.best_cards[1], table.best_cards[2] = cards
