"""Each side's best run of a game, noted at its end so that a profile need not read every deal."""

from buraco import rules
from games.models import BestRun, Meld
from games.store import StoredGame, mode_of


def note_best(stored: StoredGame) -> None:
    mode, best = mode_of(stored.game), {}
    rows = Meld.objects.filter(deal__game=stored.game).values_list("side", "cards")
    melds = [(side, rules.Meld.as_placed(tuple(map(rules.Card, cards)), mode)) for side, cards in rows]
    for side, meld in sorted(melds, key=lambda each: each[1].points(mode)):
        if meld.run(mode):
            best[side] = {"cards": meld.cards, "points": meld.points(mode)}
    BestRun.objects.bulk_create(BestRun(seat=seat, **best[seat.side]) for seat in stored.people() if seat.side in best)
