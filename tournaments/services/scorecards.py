"""Scoring a match played with real cards: one side claims figures, and the other confirms or disputes them."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from common import sockets
from common.errors import RefusedError
from games.rule_sets.chosen import rules_of
from tournaments import interests, sheets
from tournaments.models import Fixture, Scorecard
from tournaments.permissions import check_director
from tournaments.services import rounds
from tournaments.sheets import DealFigures, Sheet


class OutdatedError(RefusedError):
    """The scorecard is no longer as the page showed it."""


class Sender(NamedTuple):
    """Who makes a claim, and the version of the scorecard that their page showed."""

    side: int
    version: int


def topic_of(table: int) -> str:
    """Each table has its own, so that one table's deal does not send the whole hall's phones to the server."""
    return f"table-{table}"


def card_of(fixture: Fixture) -> Scorecard:
    """An unsaved one, if nothing has been entered."""
    return Scorecard.objects.filter(fixture=fixture).first() or Scorecard(fixture=fixture)


def waiting_claim(card: Scorecard) -> Sheet | None:
    return Sheet.from_json(card.claim) if card.claim and not card.is_disputed else None


@transaction.atomic
def enter_deal(fixture_id: int, sender: Sender, number: int, deal: DealFigures, now: datetime) -> None:
    """Claim figures for the next deal, or other figures for an agreed one. Deals count from 1."""
    fixture = rounds.lock_fixture(fixture_id)
    card = card_of(fixture)
    agreed = Sheet.from_json(card.agreed)
    if agreed.has_deal(number, deal) and sender.version != card.version:
        return  # Someone else was quicker, with the same figures.
    _check_is_open(fixture)
    if not 1 <= number <= min(len(agreed.deals) + 1, fixture.round.tournament.deals):
        raise OutdatedError(_("Deal %(number)s is not the next to be scored.") % {"number": number})
    sheets.check_deal(deal, _mode_of(fixture))
    if (waiting := waiting_claim(card)) and waiting.changes_from(agreed) != [number]:
        raise OutdatedError(_("Something else on the sheet is waiting for an answer. Answer that first."))
    _claim(fixture, card, sender, agreed.with_deal(number, deal), now)


@transaction.atomic
def end_early(fixture_id: int, sender: Sender, now: datetime) -> None:
    """Claim that the match is over with the deals agreed so far, because time ran out."""
    fixture = rounds.lock_fixture(fixture_id)
    _check_is_open(fixture)
    card = card_of(fixture)
    agreed = Sheet.from_json(card.agreed)
    if not agreed.deals:
        raise RefusedError(_("Score the first deal as it stands, and then end the match."))
    ended = replace(agreed, cut_short=True)
    if waiting_claim(card) not in (None, ended):
        raise OutdatedError(_("Something else on the sheet is waiting for an answer. Answer that first."))
    _claim(fixture, card, sender, ended, now)


@transaction.atomic
def answer(fixture_id: int, version: int, user: User | None, now: datetime, *, agrees: bool) -> None:
    """Confirm or dispute the claim that a page of this version showed, for the side that did not make it."""
    fixture = rounds.lock_fixture(fixture_id)
    card = card_of(fixture)
    is_so_already = not card.claim if agrees else card.is_disputed
    if is_so_already and card.version == version + 1 and not card.is_from_paper:
        return  # A second tap, or a partner's.
    _check_is_open(fixture)
    claim = waiting_claim(card)
    if card.version != version or claim is None:
        raise OutdatedError(_("The sheet changed before your answer arrived. Look at it again."))
    if card.is_from_paper and user and interests.own_side(user, fixture) == card.claimed_by:
        raise RefusedError(_("This is your own match, so the other side answers, on a phone of theirs."))
    if agrees:
        _agree(fixture, card, claim, now)
    else:
        card.is_disputed = True
        _save(fixture, card)


@transaction.atomic
def type_in(fixture_id: int, director: User, sheet: Sheet, now: datetime) -> Fixture:
    """Score a fixture from its paper sheet. In the director's own, it is only a claim, for the other side to answer."""
    check_director(director)
    fixture = rounds.lock_fixture(fixture_id)
    if fixture.scores == sheet.totals:
        return fixture  # A second press, or the table was quicker with the same result.
    _check_is_open(fixture)
    for deal in sheet.deals:
        sheets.check_deal(deal, _mode_of(fixture))
    sheets.check_totals(sheet.totals, fixture.round.tournament.deals, _mode_of(fixture))
    card = card_of(fixture)
    if sheet.typed_totals:
        sheet = replace(sheet, deals=Sheet.from_json(card.agreed).deals)
    card.is_from_paper = True
    own_side = interests.own_side(director, fixture)
    if own_side is None:
        _agree(fixture, card, sheet, now)
    else:
        _await_answer(fixture, card, own_side, sheet)
    return fixture


def _check_is_open(fixture: Fixture) -> None:
    if fixture.is_over:
        raise OutdatedError(_("This match already has its result, and only a director can correct it."))
    if not fixture.round.tournament.is_running:
        raise OutdatedError(_("This tournament is over."))


def _mode_of(fixture: Fixture) -> rules.Mode:
    return rules_of(fixture.round.tournament).mode


def _claim(fixture: Fixture, card: Scorecard, sender: Sender, sheet: Sheet, now: datetime) -> None:
    if waiting_claim(card) == sheet:
        # Both sides typing the same figures is as good as one confirming them.
        if sender.side != card.claimed_by and not card.is_from_paper:
            _agree(fixture, card, sheet, now)
        return
    if card.version != sender.version:
        raise OutdatedError(_("Someone else changed the sheet first. Look at it, and send yours again if need be."))
    card.is_from_paper = False
    if sheet == Sheet.from_json(card.agreed):
        _agree(fixture, card, sheet, now)  # A change was asked for, and then taken back.
    else:
        _await_answer(fixture, card, sender.side, sheet)


def _await_answer(fixture: Fixture, card: Scorecard, side: int, sheet: Sheet) -> None:
    card.claim = sheet.to_json()
    card.claimed_by = side
    card.is_disputed = False
    _save(fixture, card)


def _agree(fixture: Fixture, card: Scorecard, sheet: Sheet, now: datetime) -> None:
    card.agreed = sheet.to_json()
    card.claim = {}
    card.claimed_by = None
    card.is_disputed = False
    _save(fixture, card)
    if sheet.is_whole(fixture.round.tournament.deals):
        rounds.save_result(fixture, now, scores=sheet.totals, cut_short=sheet.cut_short)


def _save(fixture: Fixture, card: Scorecard) -> None:
    card.version += 1
    card.save()
    sockets.send([(f"tournament.{fixture.round.tournament_id}", {"topic": topic_of(fixture.table)})])
