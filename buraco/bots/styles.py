"""Internal. The numbers behind the rules of thumb, tuned in the arena for each kind of mode."""

from dataclasses import dataclass, replace

from buraco.rules import ClosingRun, Mode, Pile


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """Worths, costs and gains share one scale, on which a card that can be melded at once is worth about 6."""

    # Keeping a card.
    pair_worth: float = 1.0
    """For each other card of its rank in hand, where the mode has sets."""
    twin_cost: float = 1.0
    """For a second copy, which one sequence cannot use."""
    feeding_cost: float = 4.0
    """For discarding a card that the opponents can add to a meld."""

    # Taking the pile.
    draw_worth: float = 3.0
    """What the pile has to beat."""
    wild_worth: float = 8.0
    burden: float = 1.0
    """For each card by which the pile swells the hand."""
    burden_before_pot: float = 1.0
    burden_in_danger: float = 4.0

    # Melding.
    sequence_cost: float = -2.0
    """For a new sequence. Above 0, short ones wait in the hand until they have grown."""
    set_cost: float = -1.0
    split_cost: float = 4.0
    """For starting a meld with cards that may soon join one already laid."""
    wild_cost: float = 8.0
    wild_meld_cost: float = 2.0
    """On top of `wild_cost`, for a meld that is dirty from the start."""
    spare_wild_gain: float = 2.0
    """For each other wild in hand."""
    own_two_gain: float = 2.0
    """For a wild that may yet slide into its own place."""
    follower_gain: float = 1.5
    """For each further card that the move lets out of the hand."""
    run_gain: float = 8.0
    """For reaching a run with a wild."""
    last_hope_cost: float = 10.0
    """For dirtying the side's best start on a clean run that it needs."""
    pot_gain: float = 0.0
    """For any meld while a pot is waiting."""
    reserve: int = 3
    """Cards kept back from new melds while the side cannot go out, so that the hand can still build a run."""

    # The end of the deal.
    danger_turns: int = 2
    """With this few turns left in the stock, points leave the hand."""
    danger_cards: int = 3
    """So they do when an opponent who may close holds this few cards."""
    danger_gain: float = 8.0
    closing_lead: float = 0.0
    """The least likely lead, in points, with which to close."""

    # Where only card values count.
    cheap_card: int = 7
    """Cards of up to this value are kept to be discarded."""
    wilds_kept: int = 4
    """For the last turn."""
    lone_card_share: float = 0.9
    """The part of its value that a card with no other of its rank is expected to score."""


_BASE = Style()
_STYLES = {
    (Pile.OPEN, ClosingRun.CLEAN): replace(_BASE, burden=-0.5, burden_before_pot=-0.5),
    (Pile.OPEN, ClosingRun.ANY): _BASE,
    (Pile.CLOSED, ClosingRun.CLEAN): replace(_BASE, burden=-0.5, burden_before_pot=-0.5),
    (Pile.CLOSED, ClosingRun.ANY): replace(_BASE, burden=0, burden_before_pot=0),
}


def style_for(mode: Mode, players: int) -> Style:
    return _STYLES.get((mode.pile, mode.closing_run), _BASE)
