"""What a visitor is to do before the first round."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.access import is_member
from tournaments import selectors
from tournaments.display.board import Person, ShownEntry
from tournaments.display.cards import Button, Card, chairs_of
from tournaments.display.page import Page
from tournaments.display.regulations import summary_of
from tournaments.models import Player, Tournament
from tournaments.models.tournaments import MOST_ENTRIES


def card_for(page: Page) -> Card:
    if page.needs_partner:
        if page.inviter:
            return _invited(page, page.inviter)
        if page.user_id and (askers := selectors.askers_of(page.tournament, page.user_id)):
            return _asked(page, askers[0])
    if page.player is None or page.ours is None:
        return _not_entered(page)
    if page.tournament.stage == Tournament.Stage.CHECK_IN and not page.player.is_checked_in:
        return _check_in(page, page.ours)
    return _alone(page, page.ours) if page.needs_partner else _entered(page, page.ours)


def warning_for(tournament: Tournament) -> str:
    """Who will be left out at the start."""
    sentences = []
    if tournament.entry_size > 1:
        sentences.append(_("Whoever has no partner at the start is left out."))
    if tournament.is_evening:
        sentences.append(_("Once check-in has opened, an entry plays only if all its players have checked in."))
    return " ".join(sentences)


def _button(page: Page, route: str, label: str, value: int | None = None, *, is_main: bool = True) -> Button:
    return Button(route, label, reverse(f"tournaments:{route}", args=[page.tournament.id]), value, is_main)


def _not_entered(page: Page) -> Card:
    tournament = page.tournament
    if selectors.free_places(tournament) <= 0:
        full = _("This tournament is full: it takes at most %(most)s entries.") % {"most": MOST_ENTRIES}
        return Card(_("No places left"), [full])
    needs_no_account = tournament.is_in_clubhouse and not is_member(page.request)
    return Card(
        _("Come and play"),
        [summary_of(tournament)],
        hint=_("Or just give your name to the director: you need no account.") if needs_no_account else "",
        chairs=chairs_of([], None, tournament.entry_size),
        form="enter" if is_member(page.request) else "newcomer",
    )


def _invited(page: Page, inviter: Player) -> Card:
    join = Button("join", _("Enter with %(name)s") % {"name": inviter.display_name}, page.request.path)
    return Card(
        _("%(name)s asks you to be their partner") % {"name": inviter.display_name},
        hint=summary_of(page.tournament),
        chairs=chairs_of([Person.of(inviter)], None, 2),
        buttons=[join] if is_member(page.request) else [],
        form="" if is_member(page.request) else "newcomer",
    )


def _asked(page: Page, asker: Player) -> Card:
    return Card(
        _("%(name)s asks you to be their partner") % {"name": asker.display_name},
        hint=summary_of(page.tournament),
        chairs=chairs_of([Person.of(asker)], None, 2),
        buttons=[
            _button(page, "accept", _("Accept"), asker.id),
            _button(page, "decline", _("Decline"), asker.id, is_main=False),
        ],
    )


def _check_in(page: Page, ours: ShownEntry) -> Card:
    return Card(
        _("Are you here?"),
        [_("Check-in is open. Only those who check in will play.")],
        chairs=chairs_of(ours.people, page.user_id, page.tournament.entry_size),
        icon="bell",
        buttons=[_button(page, "check-in", _("I am here"))],
    )


def _alone(page: Page, ours: ShownEntry) -> Card:
    chairs = chairs_of(ours.people, page.user_id, 2)
    hint = _("You are entered, but whoever has no partner at the start is left out.")
    if asked := page.tournament.players.filter(entry=ours.id, has_accepted=False).first():
        name = {"name": asked.display_name}
        lines = [_("You have asked %(name)s to be your partner.") % name]
        return Card(_("Waiting for %(name)s") % name, lines, hint, chairs, form="take_back")
    lines = [_("Ask someone, or let the director pair you up.")]
    return Card(_("Find a partner"), lines, hint, chairs, form="partner")


def _entered(page: Page, ours: ShownEntry) -> Card:
    tournament = page.tournament
    chairs = chairs_of(ours.people, page.user_id, tournament.entry_size)
    lines = [page.our_name] if tournament.entry_size > 1 else []
    if tournament.stage != Tournament.Stage.CHECK_IN:
        return Card(_("You are entered"), lines, _what_comes_next(tournament), chairs)
    if not ours.is_checked_in:
        name = {"name": ours.absentees}
        lines = [_("You have checked in. You will play only if %(name)s does too.") % name]
        return Card(_("Waiting for %(name)s") % name, lines, chairs=chairs, icon="bell")
    hint = _("Keep this page open. It will offer your table when the first round starts.")
    return Card(_("You have checked in"), lines, hint, chairs, icon="tick")


def _what_comes_next(tournament: Tournament) -> str:
    if tournament.is_evening:
        return _("Come back to this page shortly before the start, to check in.")
    if tournament.is_league:
        return _("Your first match will be here when the director starts the league.")
    return _("Your table will be here when the first round starts.")
