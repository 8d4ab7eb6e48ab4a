"""The weights of the play-out policy. benchmarks/tune.py finds them, and search/styles.json keeps them."""

from buraco.bots.kernel.structs import Struct


class PolicyWeights(Struct):
    """Each group is summed over what holds of a choice. A take or a meld is made if its sum is above 0."""

    # Taking the pile.
    take_for_pot: float
    take_for_run: float
    take_for_close: float
    take_lone_card: float
    take_small_hand: float
    # For each card in it.
    pile_for_pot: float
    pile_for_run: float
    pile_for_close: float
    pile_late: float
    pile_danger: float
    pile_full_hand: float
    pile_wild: float
    pile_fits: float
    pile_crowns: float
    pile_near: float
    pile_in_row: float
    pile_in_set: float
    pile_neighbour: float
    pile_pair: float
    pile_twin: float
    pile_denied: float
    # The share of a poor meld's cost that counts against the closed pile that it would win.
    take_price: float

    # A new meld.
    new_sequence: float
    new_set: float
    new_splits: float
    new_nearly_splits: float
    new_breaks_row: float
    new_for_pot: float
    new_for_run: float
    new_leaves_few: float
    new_with_wild: float
    # Spending a wild.
    wild_for_pot: float
    wild_for_run: float
    wild_for_close: float
    wild_spare: float
    wild_meld_size: float
    wild_makes_run: float
    wild_lets_close: float
    wild_cleanable: float
    wild_last_hope: float
    wild_on_set: float
    wild_already_laid: float
    wild_small_hand: float
    # Either.
    lay_follower: float
    lay_late: float
    lay_danger: float

    # Going out.
    pot_worth: float
    pot_wild_spent: float
    pot_hope_lost: float
    closing_lead: float
    """In tens of points."""

    # Keeping a card.
    keep_fits: float
    keep_near: float
    keep_far: float
    keep_in_row: float
    keep_neighbour: float
    keep_next_but_one: float
    keep_pair: float
    keep_twin: float
    keep_edge: float
    keep_points: float
    keep_points_late: float
    keep_their_fit: float
    keep_their_crown: float
    keep_their_near: float
    keep_their_shown: float
    keep_joins_pile: float

    # Where only card values count: a card's share of its value, by how many of its rank are held.
    share_alone: float
    share_paired: float
    share_alone_late: float
    share_paired_late: float
