"""The order in which a player holds their cards. Nobody else sees it, so it takes no lock and raises no version."""

from collections import Counter

from accounts.models import User
from buraco import rules
from games.models import Hand
from games.options import change_options

OWN_ORDER = "own"
SORTS = ("suit", "rank", OWN_ORDER)


def arrange(hand: Hand, cards: rules.Cards) -> None:
    """Keep the hand in this order. Cards that it does not hold are left out."""
    held = Counter(hand.cards)
    hand.arrangement = []
    for card in cards:
        if held[card]:
            held[card] -= 1
            hand.arrangement.append(card)
    hand.is_arranged = True
    hand.save(update_fields=["arrangement", "is_arranged"])


def sort(hand: Hand, user: User, order: str) -> None:
    """Go to one of `SORTS`. A sort by suit or by rank becomes the player's habit, in every game."""
    if order != OWN_ORDER:
        change_options(user, sort=order)
    hand.is_arranged = order == OWN_ORDER
    hand.save(update_fields=["is_arranged"])
