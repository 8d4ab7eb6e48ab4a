"""The numbers behind the rules of thumb, tuned in the arena for each kind of mode."""

from dataclasses import dataclass
from math import inf

from buraco.rules import ClosingRun, Mode, Pile


@dataclass(frozen=True, slots=True, kw_only=True)
class HeuristicWeights:
    """Values, costs and gains share one scale, on which a card that can be melded at once is worth about 6."""

    # Keeping a card.
    pair_value: float = 1.5
    """For each other card of its rank in hand, where the mode has sets."""
    twin_cost: float = 0.5
    """For a second copy, which one sequence cannot use."""
    feeding_cost: float = 4.0
    """For discarding a card that the opponents can add to a meld."""

    # Taking the pile.
    draw_value: float = 3.0
    """What the pile has to beat."""
    swap_gain: float = 1.0
    """By how much a one-card pile has to beat the worst card in hand."""
    wild_value: float = 8.0
    denial_value: float = 2.0
    """For each card in it that the opponents could add to a meld."""
    price_factor: float = 1.3
    """How heavily a poor meld, made only to take a closed pile, counts against the pile."""
    burden: float = 1.0
    """For each card by which the pile swells the hand."""
    burden_before_pot: float = 1.0
    """In place of `burden` while the side's pot is waiting."""
    burden_in_danger: float = 3.0
    """In place of either when the deal may soon end."""

    # Melding.
    sequence_cost: float = -2.5
    """For a new sequence. Above 0, short ones wait in the hand until they have grown."""
    set_cost: float = -1.0
    split_cost: float = 8.0
    """For starting a meld with cards that may soon join one already laid."""
    wild_cost: float = 12.0
    wild_meld_cost: float = 2.0
    """On top of `wild_cost`, for a meld that is dirty from the start."""
    spare_wild_gain: float = 1.5
    """For each other wild in hand."""
    own_two_gain: float = 3.0
    """For a wild that may yet slide into its own place."""
    follower_gain: float = 1.5
    """For each further card that the move lets out of the hand."""
    run_gain: float = 10.0
    """For reaching a run with a wild."""
    closing_run_gain: float = 5.0
    """On top of `run_gain`, where that is the run that lets the side close."""
    clean_candidate_cost: float = 14.0
    """For dirtying the side's best start on a clean run that it needs."""
    clean_candidate_length: int = 5
    """From this length that start is not dirtied even for the pot."""
    reserve: int = 3
    """Cards kept back from new melds while the side cannot go out, so that the hand can still build a run."""
    reserve_cost: float = 6.0

    # The end of the deal.
    foresight: float = inf
    """The largest hand in which a way out is noticed."""
    danger_turns: int = 1
    """The hand is in danger with this few turns left in the stock."""
    danger_cards: int = 3
    """It is in danger too when an opponent who may close holds this few cards."""
    danger_gain: float = 8.0
    """For any meld or addition while the hand is in danger."""
    closing_lead: float = 0.0
    """The smallest expected lead, in points, with which to close."""

    # Where only cards score.
    cheap_card: int = 8
    """Cards of up to this value are kept to be discarded."""
    wilds_kept: int = 5
    """How many wilds are saved for the last turn."""
    lone_card_share: float = 0.9
    """The part of its value that a card with no other of its rank is expected to score, or below 0 to cost."""


_WEIGHTS: dict[tuple[Pile, ClosingRun | None], HeuristicWeights] = {
    # Deals are long and long clean runs decide them, so nearly every card is worth having.
    (Pile.OPEN, ClosingRun.CLEAN): HeuristicWeights(
        draw_value=-0.25, burden=-2, burden_before_pot=-2.5, wild_cost=13, run_gain=8, danger_turns=2
    ),
    # A race to the pot and then to close, which a swollen hand loses.
    (Pile.OPEN, ClosingRun.ANY): HeuristicWeights(
        draw_value=3.5, wild_value=7, burden_in_danger=4, sequence_cost=-3.5, own_two_gain=5, spare_wild_gain=0.7
    ),
    # A closed pile is hard to come by, so a big one is worth a wild.
    (Pile.CLOSED, ClosingRun.CLEAN): HeuristicWeights(
        burden=-3.5,
        burden_before_pot=-2.5,
        burden_in_danger=1.5,
        pair_value=1.2,
        follower_gain=0.8,
        run_gain=8,
        closing_lead=-30,
    ),
    (Pile.CLOSED, ClosingRun.ANY): HeuristicWeights(
        draw_value=1,
        burden=-1,
        burden_before_pot=-0.7,
        feeding_cost=2.5,
        pair_value=1.8,
        spare_wild_gain=2.3,
        run_gain=8,
    ),
}
_DEFAULT = HeuristicWeights()


def weights_for(mode: Mode) -> HeuristicWeights:
    pile = Pile.OPEN if mode.pile is Pile.OPEN_MELD else mode.pile
    return _WEIGHTS.get((pile, mode.closing_run), _DEFAULT)
