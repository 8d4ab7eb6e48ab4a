"""Figures for profiles. They are saved when a game ends, so that a profile need not read every deal."""

from math import fsum

from buraco import rules
from games.models import BestRun, Luck, Meld
from games.store import StoredGame, meld_of, mode_of, start_of


def save_best_runs(stored: StoredGame) -> None:
    """Give each person the highest-scoring run of their side, if it made any."""
    mode = mode_of(stored.game)
    rows = Meld.objects.filter(deal__game=stored.game).values_list("side", "cards")
    best: dict[int, rules.Meld] = {}
    for side, cards in rows:
        meld = meld_of(cards, mode)
        is_best_so_far = side not in best or meld.points(mode) >= best[side].points(mode)
        if meld.run(mode) and is_best_so_far:
            best[side] = meld
    BestRun.objects.bulk_create(
        BestRun(seat=seat, cards=best[seat.side].cards, points=best[seat.side].points(mode))
        for seat in stored.people()
        if seat.side in best
    )


def save_luck(stored: StoredGame) -> None:
    """Count the wilds in each person's opening hands, if the decks were shuffled for this game alone."""
    game = stored.game
    has_copied_deck = not game.commitment
    if has_copied_deck or game.traits.has_shared_deck:
        return
    starts = [start_of(deal) for deal in game.deals.all()]
    mean, variance = _wilds_in_a_hand(mode_of(game))
    Luck.objects.bulk_create(
        Luck(
            seat=seat,
            deals=len(starts),
            wilds=sum(card.can_be_wild for start in starts for card in start.hands[seat.number]),
            expected=len(starts) * mean,
            variance=len(starts) * variance,
        )
        for seat in stored.seats
        if seat.user_id
    )


def _wilds_in_a_hand(mode: rules.Mode) -> tuple[float, float]:
    """The mean and the variance. A hand is drawn without putting back, so its count of wilds is hypergeometric."""
    pack_size = len(mode.pack)
    share = fsum(card.can_be_wild for card in mode.pack) / pack_size
    mean = mode.hand_size * share
    variance = mean * (1 - share) * (pack_size - mode.hand_size) / (pack_size - 1)
    return mean, variance
