"""The best-scoring split of chosen cards."""

import random
from functools import cache
from itertools import combinations

import pytest

from buraco.rules import MODES, RULE_SETS, Card, Move, can_lay, lay, parse_cards, split_into_melds, splitting
from tests.buraco.rules.random_rules import random_rules
from tests.buraco.rules.small_deals import without

SUIT = "Ac 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc"
CLOSED = MODES["closed"]


def split(cards, mode=CLOSED, **keys):
    return [str(meld) for meld in split_into_melds(cards, mode, **keys)]


def bonus_of(melds, mode):
    return sum(meld.bonus(mode) for meld in melds)


def best_bonus_by_brute_force(cards, mode):
    """None if the cards cannot all be melded."""

    @cache
    def best(left, set_ranks):
        if not left:
            return 0
        totals = []
        for group in {(left[0], *more) for size in range(2, len(left)) for more in combinations(left[1:], size)}:
            if can_lay(group, mode):
                meld = lay(group, mode)
                ranks = {meld.first_natural.rank} if meld.is_set and not mode.twin_sets else set()
                rest = None if ranks & set_ranks else best(without(left, group), set_ranks | ranks)
                totals += [] if rest is None else [meld.bonus(mode) + rest]
        return max(totals, default=None)

    return best(tuple(sorted(cards)), frozenset())


def test_it_agrees_with_trying_every_split():
    bonuses = set()
    for seed in range(80):
        rng = random.Random(seed)
        mode = MODES["quick"] if seed % 10 == 0 else random_rules(rng)
        first = rng.randrange(7)
        row = [*parse_cards(SUIT), Card("Ac")][first : first + 8]
        others = [card for card in mode.pack if card.rank in (row[0].rank, row[-1].rank) or card.can_be_wild]
        cards = rng.sample(row, rng.choice([0, 6, 7, 8]))
        cards += rng.sample([card for card in others if card not in row], 10 - len(cards) if cards else 8)
        melds = split_into_melds(cards, mode)
        bonus = bonus_of(melds, mode) if melds else None
        assert bonus == best_bonus_by_brute_force(cards, mode), (seed, cards)
        assert not melds or sorted(card for meld in melds for card in meld.cards) == sorted(cards)
        bonuses.add(bonus)
    assert bonuses >= {None, 0, 100, 200}


@pytest.mark.parametrize(
    ("mode", "cards", "bonuses"),
    [
        (CLOSED, f"{SUIT} Ac", [1000]),
        (CLOSED, f"{SUIT} 9s 9h JK", [0, 500]),
        (MODES["burraco"], f"{SUIT} Ac", [200, 200]),
        (RULE_SETS["italiano"].mode, f"{SUIT} JK", [100, 200]),
        (RULE_SETS["italiano"].mode, SUIT, [200]),
        (CLOSED, "3h 4h 5h 6h 7h 8h", [0]),
    ],
)
def test_it_earns_the_most_and_cuts_no_meld_for_nothing(mode, cards, bonuses):
    assert sorted(meld.bonus(mode) for meld in split_into_melds(cards, mode)) == bonuses


def test_a_wild_goes_where_it_spoils_no_run():
    assert split("3h 4h 5h 6h 7h 8h 9h JK Ks Kd Kc") == ["Ks Kc Kd JK", "3h 4h 5h 6h 7h 8h 9h"]


@pytest.mark.parametrize("cards", ["", "5s 6s", "5s 6s 7s Kd", "5s 6s 7s JK JK"])
def test_cards_that_do_not_all_meld_have_no_split(cards):
    assert split(cards) == []


def test_the_top_card_is_in_the_first_meld():
    top = Card("Ad")
    move = Move.laying(split_into_melds("Ks Ah Kh As Kd", CLOSED, top=top), top)
    assert str(move) == "take meld As Ah + Ks Kh Kd"


def test_a_set_on_the_table_rules_out_its_twin():
    mode = RULE_SETS["italiano"].mode
    cards = "7s 8s 9s 7h 8h 9h 7d 8d 9d"
    assert split(cards, mode, on_table=[lay("8c 8c JK", mode)]) == ["7s 8s 9s", "7h 8h 9h", "7d 8d 9d"]
    assert split("8s 8h 8d", mode, on_table=[lay("8c 8c JK", mode)]) == []


def crowded_hand(seed):
    """Forty cards of two suits and the wilds, which meld in far more ways than a real hand does."""
    return random.Random(seed).sample([card for card in CLOSED.pack if card.suit in "sh" or card.can_be_wild], 40)


def test_forty_cards_are_split_well_within_the_bound(monkeypatch):
    splits = [split_into_melds(crowded_hand(seed), CLOSED) for seed in range(6)]
    assert all(sum(map(len, melds)) == 40 for melds in splits)
    monkeypatch.setattr(splitting, "MOST_STEPS", splitting.MOST_STEPS // 2)
    assert [split_into_melds(crowded_hand(seed), CLOSED) for seed in range(6)] == splits


def test_at_the_bound_the_best_split_so_far_is_given(monkeypatch):
    monkeypatch.setattr(splitting, "MOST_STEPS", 100)
    assert sum(map(len, split_into_melds(crowded_hand(0), CLOSED))) == 40
