"""The weights of the play-out policy. benchmarks/tune.py finds them, and search/weights.json keeps them."""

from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.networks.layout import Networks
from buraco.bots.kernel.structs import Struct


class PolicyWeights(Struct):
    """A choice scores the sum of the weights that apply to it. A take or a meld is made if its sum is above 0.

    Of the weights that end in `for_pot`, `for_run` and `for_close`, the one for the side's aim applies. Those that end
    in `late` or `danger` are multiplied by the state's `lateness` or `danger`.

    Unless a meld or a discard is clearly poor, a network then corrects the sum.
    """

    networks: Networks  # They come first, so that they start on a line of the processor's cache.

    # Taking the pile.
    take_for_pot: float
    take_for_run: float
    take_for_close: float
    take_lone_card: float  # The pile is one card.
    take_small_hand: float
    # For each card in the pile beyond the first.
    pile_for_pot: float
    pile_for_run: float
    pile_for_close: float
    pile_late: float
    pile_danger: float
    pile_full_hand: float
    # For each card in the pile that:
    pile_wild: float  # is wild,
    pile_fits: float  # goes on one of our melds (this is also the gain of any natural addition),
    pile_fits_near_run: float  # goes on one that is nearly a run,
    pile_near: float  # would go on one after another card,
    pile_in_row: float  # makes three in a row,
    pile_in_set: float  # makes three of a rank,
    pile_neighbour: float  # makes two in a row,
    pile_pair: float  # makes two of a rank,
    pile_twin: float  # is already in the hand,
    pile_denied: float  # or goes on one of their melds.
    # The share of a poor meld's cost that counts against the closed pile that it would win.
    take_price: float
    take_wild_spent: float  # For each wild in the melding that a take obliges.

    # A new meld.
    new_sequence: float
    new_set: float
    new_splits: float  # It uses a card that is `near` one of our melds.
    new_nearly_splits: float  # It uses a card that is `far` from one.
    new_breaks_row: float  # For each card of a set that had a neighbour in the hand.
    new_for_pot: float
    new_for_run: float
    new_leaves_few: float  # It leaves too few cards to build the run that we need.
    new_with_wild: float
    # Spending a wild.
    wild_for_pot: float
    wild_for_run: float
    wild_for_close: float
    wild_spare: float  # For each wild that stays in the hand.
    wild_meld_size: float
    wild_makes_run: float
    wild_lets_close: float
    wild_cleanable: float  # It is the suit's own 2, which may yet turn natural.
    wild_on_longest_clean: float  # It dirties our best start on the clean run that we need.
    wild_on_set: float
    wild_already_laid: float  # It is a natural 2 on the table that turns wild.
    wild_small_hand: float
    # Any meld or addition.
    lay_follower: float  # For each card in the hand that can then be added too.
    lay_late: float
    lay_danger: float

    # Going out.
    pot_value: float
    pot_wild_spent: float  # For each wild that it takes to get there.
    pot_clean_length_lost: float  # For each card by which our longest clean meld gets shorter.
    closing_lead: float  # The least lead with which to close, in tens of points.

    # The cost of discarding a card that:
    keep_fits: float  # goes on one of our melds,
    keep_near: float  # would after one other card,
    keep_far: float  # would after two,
    keep_in_row: float  # is among three in a row,
    keep_neighbour: float  # has a neighbour in the hand,
    keep_next_but_one: float  # is two away from a card in the hand,
    keep_pair: float  # shares its rank with another,
    keep_twin: float  # is held twice,
    keep_edge: float  # is an ace or a king,
    keep_points: float  # has ten points,
    keep_points_late: float
    keep_their_fit: float  # goes on one of their melds,
    keep_their_near_run: float  # goes on one that is nearly a run,
    keep_their_near: float  # would go on one after another card,
    keep_their_shown: float  # goes with a card that the next player was seen to pick up,
    keep_joins_pile: float  # or goes with a card in the pile.

    # Where only cards score: the share of its points that a card should make, by how many of its rank are held.
    share_alone: float
    share_paired: float
    share_alone_late: float
    share_paired_late: float


@compiled
def when(applies: bool, weight: float) -> float:
    """The weight if it applies, and otherwise 0. Unlike an `if` around a sum, this compiles to no branch."""
    return weight if applies else 0.0
