"""A finished game in a few lines, to send to someone. They name no card, so they spoil no sealed deal."""

from dataclasses import dataclass
from typing import Self

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.sides import near_then_far, other_side
from games.display.numbers import points
from games.models import Game, Seat
from games.names import seat_name, side_name
from games.rule_sets.chosen import rules_of
from games.store import StoredGame


@dataclass(frozen=True)
class SharedResult:
    words: str
    path: str
    """A page that anyone may open, or empty if there is none."""

    @classmethod
    def of(cls, stored: StoredGame, viewer: Seat | None) -> Self | None:
        """None for a game that was annulled or called off, and where its score would spoil others' games."""
        game = stored.game
        is_compared = game.traits.has_shared_deck and not game.day
        if not game.has_result or is_compared:
            return None
        lines = [_as_played(stored, viewer) if viewer else _as_watched(stored)]
        if game.outcome == Game.Outcome.PLAYED:
            totals = rules.totals(stored.deal_scores)
            first, second = (points(totals[side]) for side in near_then_far(_side_named_first(game, viewer)))
            lines.append(_("Score: %(first)s to %(second)s") % {"first": first, "second": second})
        if game.day:
            lines.insert(0, " · ".join([_("Daily deal"), date_format(game.day, _("j M Y"))]))
        return cls("\n".join(lines), _open_page(game))


def _as_played(stored: StoredGame, viewer: Seat) -> str:
    game = stored.game
    partners = [seat_name(seat) for seat in stored.seats if seat.side == viewer.side and seat != viewer]
    if game.winner is None:
        message = _("I drew with %(rivals)s at %(mode)s.")
    elif game.winner != viewer.side:
        message = _("I lost to %(rivals)s at %(mode)s.")
    elif partners:
        message = _("%(partner)s and I beat %(rivals)s at %(mode)s!")
    else:
        message = _("I beat %(rivals)s at %(mode)s!")
    rivals = side_name(stored.seats, other_side(viewer.side), None)
    return message % {"partner": "".join(partners), "rivals": rivals, "mode": rules_of(game).title}


def _as_watched(stored: StoredGame) -> str:
    game = stored.game
    one, other = (side_name(stored.seats, side, None) for side in near_then_far(_side_named_first(game, None)))
    if game.winner is None:
        message = _("%(mode)s: a draw for %(one)s against %(other)s.")
    else:
        message = _("%(mode)s: a win for %(one)s against %(other)s.")
    return message % {"mode": rules_of(game).title, "one": one, "other": other}


def _side_named_first(game: Game, viewer: Seat | None) -> int:
    return viewer.side if viewer else game.winner or 0


def _open_page(game: Game) -> str:
    if game.day:
        return reverse("games:earlier-daily", args=[game.day.isoformat()])
    return game.get_absolute_url() if game.is_public else ""
