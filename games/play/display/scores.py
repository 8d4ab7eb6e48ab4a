"""Score sheets, and why a deal or a game ended."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.rules.sides import lead_of, near_then_far
from games import results
from games.display.numbers import points
from games.display.race import short_side_name
from games.models import Deal, Game, Seat
from games.names import seat_name, side_name
from games.play.display.podium import Podium
from games.play.display.sharing import SharedResult
from games.store import StoredGame, sheet_of

# A longer one would take more than two lines of a phone.
_LONGEST_LARGE_HEADLINE = 30


@dataclass(frozen=True)
class SheetLine:
    label: str
    points: list[int]
    """The viewer's side first, as in every list on a sheet."""


@dataclass(frozen=True)
class ScoreSheet:
    number: int
    title: str
    reason: str
    sides: list[str]
    lines: list[SheetLine]
    note: str
    """Why a line that players would look for is missing."""
    totals: list[int]
    held: list[tuple[str, rules.Cards]]
    counts: bool
    """False for a deal that was not played out."""

    @classmethod
    def of(cls, stored: StoredGame, deal: Deal, viewer: Seat | None) -> Self:
        order = sides_from(viewer)
        columns = [sheet_of(deal)[side] for side in order]
        sides = _column_heads(stored, viewer)
        mode = stored.deal.state.mode
        return cls(
            number=deal.number,
            title=_sheet_title(stored.game, deal),
            reason=_why_it_ended(stored, deal, viewer),
            sides=sides,
            lines=_lines(columns, mode),
            note=_pot_note(deal, mode),
            totals=[column.total for column in columns],
            held=[
                (name, column.held_cards)
                for name, column in zip(sides, columns, strict=True)
                if viewer and column.held_cards
            ],
            counts=deal.ending != Deal.Ending.ABANDONED,
        )


class Standings(NamedTuple):
    """Each deal that was played out, and the totals."""

    sides: tuple[str, ...]
    deals: tuple[tuple[int, tuple[int, ...]], ...]
    totals: tuple[int, ...]

    @classmethod
    def of(cls, stored: StoredGame, viewer: Seat | None) -> Self:
        order = sides_from(viewer)
        rows = [tuple(scores[side] for side in order) for scores in stored.deal_scores]
        return cls(tuple(_column_heads(stored, viewer)), tuple(enumerate(rows, 1)), rules.totals(rows))


@dataclass(frozen=True)
class GameResult:
    headline: str
    summary: str
    """Why the game ended."""
    has_won: bool
    payout: str
    daily_lead: int | None
    """The figure that a daily deal is ranked by. None in any other game, or if it was not played out."""
    podium: Podium
    shared: SharedResult | None

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None) -> Self:
        viewer = None if seat is None or seat.is_computer else seat
        return cls(
            headline=_headline(stored, seat),
            summary=_summary(stored, viewer),
            has_won=seat is not None and results.has_won(seat),
            payout=_payout(seat) if seat else "",
            daily_lead=_lead_on_shared_deck(stored.game, viewer),
            podium=Podium.of(stored, seat, viewer),
            shared=SharedResult.of(stored, viewer),
        )

    @property
    def has_long_headline(self) -> bool:
        return len(self.headline) > _LONGEST_LARGE_HEADLINE


def sides_from(viewer: Seat | None) -> tuple[int, int]:
    """The near side, then the far one. A spectator sits behind the first side."""
    return near_then_far(viewer.side if viewer else 0)


def _headline(stored: StoredGame, seat: Seat | None) -> str:
    if seat:
        partners = [each for each in stored.seats if each.side == seat.side and each != seat]
        if partners and results.has_won(seat):
            return _("You and %(name)s won") % {"name": seat_name(partners[0])}
        return results.verdict(seat)
    if stored.game.is_annulled:
        return _("Annulled")
    if stored.game.is_called_off:
        return _("Called off")
    if stored.game.winner is None:
        return _("A draw")
    return _("Won by %(side)s") % {"side": side_name(stored.seats, stored.game.winner, None)}


def _summary(stored: StoredGame, viewer: Seat | None) -> str:
    game = stored.game
    if game.is_annulled:
        return _("A moderator annulled this game.")
    if game.outcome == Game.Outcome.LEFT or game.is_called_off or game.length == 1:
        return _why_it_ended(stored, stored.deal.row, viewer)
    deals = len(stored.deal_scores)
    if game.last_turn is not None and (deals < game.length or stored.deal.row.ending == Deal.Ending.TIME):
        return _("Time was up in deal %(number)s of %(count)s.") % {"number": deals, "count": game.length}
    if game.last_deal and game.last_turn is None:
        message = ngettext(
            "Ended by agreement, after %(count)s deal.", "Ended by agreement, after %(count)s deals.", deals
        )
        return message % {"count": deals}
    if game.target:
        message = ngettext(
            "To %(target)s points, in %(count)s deal.", "To %(target)s points, in %(count)s deals.", deals
        )
        return message % {"target": points(game.target), "count": deals}
    return ngettext("After %(count)s deal.", "After %(count)s deals.", deals) % {"count": deals}


def _payout(seat: Seat) -> str:
    payout = results.payout(seat)
    return f"{results.why_left(seat, seat)} {payout}" if seat.is_computer else payout


def _lead_on_shared_deck(game: Game, viewer: Seat | None) -> int | None:
    if game.traits.is_solo and game.traits.has_shared_deck and viewer and game.outcome == Game.Outcome.PLAYED:
        return lead_of(viewer.side, game.scores)
    return None


def _column_heads(stored: StoredGame, viewer: Seat | None) -> list[str]:
    return [short_side_name(stored.seats, side, viewer) for side in sides_from(viewer)]


def _sheet_title(game: Game, deal: Deal) -> str:
    if deal.ending == Deal.Ending.ABANDONED:
        return _("Score sheet, as the deal stood")
    if game.length > 1:
        return _("Deal %(number)s") % {"number": deal.number}
    return _("Score sheet")


def _pot_note(deal: Deal, mode: rules.Mode) -> str:
    is_waived = mode.no_pot is rules.NoPot.UNLESS_NEITHER and not any(deal.pot_taken)
    return _("Neither side picked up a pot, so neither pays for that.") if is_waived else ""


def _lines(columns: list[rules.SideScore], mode: rules.Mode) -> list[SheetLine]:
    by_cards = mode.unused_pot is rules.UnusedPot.CARDS
    unused_pot = _("Cards of an unused pot") if by_cards else _("Pot picked up and unused")
    extras = [
        SheetLine(_("Closing"), [column.closing for column in columns]),
        SheetLine(_("No pot picked up"), [column.no_pot for column in columns]),
        SheetLine(unused_pot, [column.unused_pot for column in columns]),
    ]
    runs = [
        SheetLine(label, [sum(bonus for run, bonus in column.runs if run is kind) for column in columns])
        for kind, label in (
            (rules.Run.ACE_TO_ACE, _("Ace-to-ace runs")),
            (rules.Run.ROYAL, _("Royal runs")),
            (rules.Run.CLEAN, _("Clean runs")),
            (rules.Run.HALF_CLEAN, _("Half-clean runs")),
            (rules.Run.DIRTY, _("Dirty runs")),
        )
    ]
    return [
        SheetLine(_("Cards melded"), [column.melded for column in columns]),
        *(line for line in (*runs, *extras) if any(line.points)),
        SheetLine(_("Cards left in hand"), [column.held for column in columns]),
    ]


def _why_it_ended(stored: StoredGame, deal: Deal, viewer: Seat | None) -> str:
    if deal.ending == Deal.Ending.STOCK:
        return _why_stock_ended_it(stored.deal.state.mode)
    if deal.ending == Deal.Ending.TIME:
        return _("Time was up, so the deal was scored as it stood.")
    if deal.ending == Deal.Ending.CLOSED:
        if stored.seats[deal.turn] == viewer:
            return _("You closed by playing your last card.")
        return _("%(name)s closed by playing their last card.") % {"name": seat_name(stored.seats[deal.turn])}
    return _why_abandoned(stored, viewer)


def _why_stock_ended_it(mode: rules.Mode) -> str:
    if mode.last_draw_ends_deal:
        return _("The last cards of the stock were drawn, which ends the deal.")
    return {
        rules.StockEnd.REFILL: _("The stock ran out, and no pot was left to take its place."),
        rules.StockEnd.STOP: _("The stock ran out, which ends the deal."),
        rules.StockEnd.TWO_LEFT: _("The stock was down to its last two cards, which ends the deal."),
    }[mode.stock_end]


def _why_abandoned(stored: StoredGame, viewer: Seat | None) -> str:
    if stored.game.is_annulled:
        return _("A moderator annulled this game.")
    if stored.game.is_called_off:
        return results.why_called_off(stored.game)
    leaving_times = {seat: seat.left_at for seat in stored.seats if seat.left_at}
    last_to_leave = max(leaving_times, key=lambda seat: leaving_times[seat])
    return results.why_left(last_to_leave, viewer)
