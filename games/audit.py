"""Checks that every stored game is what its deck and its moves lead to."""

from collections.abc import Iterator
from uuid import UUID

from django.utils.translation import gettext as _

from buraco import rules
from games.models import Deal, Game
from games.store import StoredDeal, StoredGame, record_of, sheet_of, vulnerable_at


def faults() -> Iterator[str]:
    for game_id in list(Game.objects.values_list("id", flat=True)):
        for fault in _faults_of(game_id):
            yield _("Game %(id)s: %(fault)s") % {"id": game_id, "fault": fault}


def _faults_of(game_id: UUID) -> list[str]:
    """What is wrong with one game. On a running site, a game that moves while it is being checked is checked again."""
    versions = Game.objects.filter(id=game_id).values_list("version", flat=True)
    while (version := versions.first()) is not None:
        try:
            found = list(_check(StoredGame.read(game_id)))
        except Exception as error:  # noqa: BLE001 - damaged rows can fail in any way, and that is the finding
            found = [_("it cannot be read (%(error)s).") % {"error": type(error).__name__}]
        if not found or versions.first() == version:
            return found
    return []


def _check(stored: StoredGame) -> Iterator[str]:
    for deal in stored.deals:
        if fault := _check_deal(deal) or _check_vulnerable(stored, deal):
            yield _("deal %(number)s %(fault)s") % {"number": deal.number, "fault": fault}
    game = stored.game
    if list(rules.totals(stored.deal_scores)) != game.scores:
        yield _("its scores are not the sum of its deals.")
    if game.outcome == Game.Outcome.PLAYED and game.winner != rules.leader(game.scores):
        yield _("its winner does not have the higher score.")
    if not game.is_over and game.turn != stored.deal.state.turn:
        yield _("it waits for the wrong seat.")
    stored.deal.play_draft(stored.mover)  # It raises if the draft is not legal.


def _check_vulnerable(stored: StoredGame, deal: Deal) -> str:
    """A game of one deal is not checked, since it may be a copy of a deal in which a side was vulnerable."""
    due = vulnerable_at(stored.game, rules.totals(stored.deal_scores[: deal.number - 1]))
    if stored.game.length > 1 and deal.vulnerable != due:
        return _("has the wrong sides vulnerable.")
    return ""


def _check_deal(deal: Deal) -> str:
    record = record_of(deal)
    replay = record.replay()
    if sorted(record.deck or ()) != sorted(record.start.mode.pack):
        return _("was not dealt from a whole pack.")
    if replay.refused:
        return _("has an illegal move, number %(number)s.") % {"number": replay.refused.move}
    if replay.deal != StoredDeal.load(deal).state or len(record.moves) != deal.move_count:
        return _("does not replay to its stored state.")
    if deal.ending and list(rules.score_sheet(replay.deal)) != sheet_of(deal):
        return _("does not replay to its stored score.")
    return ""
