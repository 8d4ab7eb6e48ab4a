"""Whole deals of the play-out policy against itself, inside the kernel."""

import numpy as np

from buraco.bots.kernel.engine.rulebook import CODES, rulebook
from buraco.bots.kernel.layout import SIDE_COUNT, DealState
from buraco.bots.kernel.playouts import NO_HORIZON, play_out
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.structs import Array
from buraco.bots.matches import SINGLE_DEAL
from buraco.bots.search.encoding import as_rows, encode
from buraco.bots.search.evaluation import leads
from buraco.bots.search.knowledge import Knowledge
from buraco.rules import Deal, Mode, view
from buraco.rules.modes import only_cards_score

CLOSE_RESULT = 100
"""A lead of fewer points than this counts as less than a whole win, which steadies the tuning."""
CLOSE_RESULT_WITHOUT_BONUSES = 20


class SelfPlay:
    """Plays new deals of one mode and table size, with a set of weights for each side."""

    def __init__(self, mode: Mode, players: int, seed: int) -> None:
        # Both sides are vulnerable, which matters only where the rules ask for an opening.
        seen = view(Deal.from_deck(mode, mode.pack, players, vulnerable=(True, True)), 0)
        state, unseen = encode(Knowledge.of(seen, (), SINGLE_DEAL), seed)
        # The first hand and any up card go back among the unseen cards, so that each sample is a whole new deal.
        unseen.cards[unseen.total : len(mode.pack)] = sorted(CODES[card] for card in seen.hand + seen.pile)
        unseen.total = len(mode.pack)
        unseen.missing[0] = len(seen.hand)
        unseen.buried = len(seen.pile)
        state.pile_cards = 0
        state.once[0] = 0
        state.held[0] = 0
        self.start = state
        self._states = state, DealState.blank(), DealState.blank(), DealState.blank()
        self.unseen = unseen
        self.rules = rulebook(mode).rules
        self._close_result = CLOSE_RESULT_WITHOUT_BONUSES if only_cards_score(mode) else CLOSE_RESULT

    def play(self, weights_by_side: tuple[PolicyWeights, PolicyWeights], deals: int) -> tuple[Array, int]:
        """The first side's lead in each deal, and the number of turns in all."""
        scores = np.zeros((1, deals, SIDE_COUNT), np.int64)
        turns = play_out(
            self._states,
            self.unseen,
            self.rules,
            weights_by_side,
            as_rows([()]),
            NO_HORIZON,
            (scores, np.zeros((1, deals))),
        )
        return leads(scores[0], side=0), turns

    def edge(self, first: PolicyWeights, second: PolicyWeights, decks: int) -> float:
        """How much better one set of weights is: from 1, where it wins both deals of each deck, to -1."""
        random_state = self.unseen.random_state
        cards = self.unseen.cards.copy()
        leads_as_first, _turns = self.play((first, second), decks)
        # The same decks again, with the sides swapped.
        self.unseen.random_state = random_state
        self.unseen.cards[:] = cards
        deficits_as_second, _turns = self.play((second, first), decks)
        all_leads = np.concatenate([leads_as_first, -deficits_as_second])
        return float(np.tanh(all_leads / self._close_result).mean())
