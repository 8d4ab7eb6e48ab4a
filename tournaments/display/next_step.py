"""What a visitor is to do now, at any stage of a tournament."""

from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.display.drawing import seat_picture
from games.display.places import around
from games.models import Seat
from games.names import seat_name
from tournaments import selectors
from tournaments.display import before_start
from tournaments.display.board import ShownEntry, ShownFixture
from tournaments.display.cards import Button, Card, Chair, chairs_at, chairs_of
from tournaments.display.page import Page
from tournaments.display.timer import Timer
from tournaments.models import Round


def card_for(page: Page) -> Card | None:
    """None where the podium says it all."""
    tournament = page.tournament
    if tournament.is_before_start:
        return before_start.card_for(page)
    played = page.board.round
    if played is None or not (tournament.is_running or tournament.is_finished):
        return Card(pgettext("a tournament", "Called off"), [_("This tournament has been called off.")], icon="close")
    if tournament.is_finished:
        return _finished(page, page.ours) if page.ours else None
    return _running(page, played)


def _running(page: Page, played: Round) -> Card:
    if page.seat:
        return _at_the_table(page, page.seat, played)
    if page.ours and page.ours.is_withdrawn:
        return Card(_("You have withdrawn"), [_("Your entry stays in the standings, and plays no more.")])
    if page.player and not page.ours:
        return _left_out(page)
    return _between_rounds(page, played) if played.is_over else _during_round(page, played)


def _during_round(page: Page, played: Round) -> Card:
    fixture = page.board.fixture_of(page.ours.id) if page.ours else None
    if page.ours is None or fixture is None:
        heading = _("Round %(number)s is under way") % {"number": played.number}
        hint = _("Find your name below to see your table.") if page.tournament.is_in_clubhouse else _watching(page)
        return Card(heading, [_still_playing(page)], hint, link=_link_to_watch(page))
    chairs = chairs_of(page.ours.people, page.user_id, page.tournament.entry_size)
    if fixture.is_rest:
        lines = [*_gain(fixture, page.ours), _still_playing(page)]
        return Card(_("You rest this round"), lines, _watching(page), chairs, icon="clock", link=_link_to_watch(page))
    if fixture.is_over:
        heading = _waiting(page)
        lines = [*_gain(fixture, page.ours), *_place(page, page.ours)]
        return Card(heading, lines, _watching(page), chairs, icon="clock", link=_link_to_watch(page))
    return _in_play(page, fixture, page.ours)


def _at_the_table(page: Page, seat: Seat, played: Round) -> Card:
    game = seat.game
    seats = list(game.seats.select_related("user"))
    ours = " & ".join([_("You"), *(seat_name(each) for each in seats if each.side == seat.side and each != seat)])
    theirs = " & ".join(seat_name(each) for each in seats if each.side != seat.side)
    progress = _("Deal %(number)s of %(count)s") % {"number": game.deals.count(), "count": game.length}
    chairs = [Chair(place, seat_picture(seats[at]), at == seat.number) for at, place in around(seat.number, len(seats))]
    is_time_up = played.deadline <= page.now and page.tournament.is_evening
    return Card(
        _("Table %(number)s") % {"number": game.fixture.table},
        [_versus(ours, theirs)],
        hint=_("Time is up: this is the last lap.") if is_time_up else "",
        progress=progress,
        chairs=chairs,
        table=game.fixture.table,
        link=Button("go-to-table", _("Go to your table"), game.get_absolute_url()),
    )


def _in_play(page: Page, fixture: ShownFixture, ours: ShownEntry) -> Card:
    """With real cards, or on the site without the visitor, whose seat a computer has taken."""
    [theirs] = [side.entry for side in fixture.sides if side.entry.id != ours.id]
    if page.tournament.is_in_clubhouse:
        hint = _("After each deal, scan the code on your table to enter the score.")
    elif fixture.game_url:
        hint = " ".join([_("A computer is playing in your seat."), _("Ask the director to give it back to you.")])
    else:
        hint = ""
    return Card(
        _("Table %(number)s") % {"number": fixture.table},
        [_versus(page.our_name, theirs.name)],
        hint,
        chairs_at([side.entry.people for side in fixture.sides], page.user_id),
        table=fixture.table,
        link=Button("sheet", _("See the sheet"), fixture.sheet_url),
    )


def _between_rounds(page: Page, played: Round) -> Card:
    tournament = page.tournament
    lines = []
    if page.ours:
        fixture = page.board.fixture_of(page.ours.id)
        lines = [*(_gain(fixture, page.ours) if fixture else ()), *_place(page, page.ours)]
    heading = _("Round %(number)s is next") % {"number": played.number + 1}
    if tournament.wake_at and played.finished_at:
        countdown = Timer(played.finished_at, tournament.wake_at, page.now)
        return Card(heading, lines, _("It starts by itself."), countdown=countdown)
    chairs = chairs_of(page.ours.people, page.user_id, tournament.entry_size) if page.ours else []
    return Card(heading, lines, _("It starts at the director’s word."), chairs, icon="clock")


def _left_out(page: Page) -> Card:
    lines = [_("Your entry was not ready when the first round started.")]
    has_room = selectors.phantoms_fixture(page.tournament) is not None
    hint = _("There is room for one late entry during this round. Ask the director.") if has_room else ""
    return Card(_("You were left out"), lines, hint)


def _finished(page: Page, ours: ShownEntry) -> Card:
    row = page.board.row_of(ours.id)
    heading = _("You won!") if row and row.place == 1 else _("Thank you for playing")
    return Card(heading, _place(page, ours))


def _versus(ours: str, theirs: str) -> str:
    return mark_safe(_("%(ours)s against <b>%(theirs)s</b>") % {"ours": escape(ours), "theirs": escape(theirs)})  # noqa: S308


def _gain(fixture: ShownFixture, ours: ShownEntry) -> list[str]:
    """A duplicate round's points are not known until it is over."""
    [side] = [side for side in fixture.sides if side.entry.id == ours.id]
    return [_("Victory points this round: %(points)s.") % {"points": side.vp}] if side.vp else []


def _place(page: Page, ours: ShownEntry) -> list[str]:
    row = page.board.row_of(ours.id)
    if not (row and page.board.has_results):
        return []
    return [_("Place %(place)s of %(count)s.") % {"place": row.place, "count": len(page.board.standings)}]


def _waiting(page: Page) -> str:
    count = len(page.board.playing)
    if page.tournament.is_league:
        return ngettext("Waiting for %(count)s match", "Waiting for %(count)s matches", count) % {"count": count}
    return ngettext("Waiting for %(count)s table", "Waiting for %(count)s tables", count) % {"count": count}


def _still_playing(page: Page) -> str:
    count = len(page.board.playing)
    if page.tournament.is_league:
        return ngettext("%(count)s match is unfinished.", "%(count)s matches are unfinished.", count) % {"count": count}
    return ngettext("%(count)s table is playing.", "%(count)s tables are playing.", count) % {"count": count}


def _link_to_watch(page: Page) -> Button | None:
    """To the only table that is still playing, or else to the list of them."""
    running = [fixture.game_url for fixture in page.board.playing if fixture.game_url]
    if not (running and page.may_watch):
        return None
    return Button("watch", _("Watch a table"), running[0] if len(running) == 1 else "#tables", is_main=False)


def _watching(page: Page) -> str:
    if page.tournament.is_duplicate:
        return _("Every table has the same cards, so nobody can watch, and the points come when the round is over.")
    return ""
