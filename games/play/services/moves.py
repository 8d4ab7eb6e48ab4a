"""Making a move, and taking one back."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from buraco.rules.shuffles import MOST_DEALS
from common import queries, sockets
from common.errors import RefusedError
from common.locks import check_locked
from games.errors import NotSeatedError, StaleVersionError
from games.models import Deal, Game, Seat
from games.play import splitting
from games.play.services import dealing
from games.play.services.finishing import finish
from games.play.services.publishing import publish
from games.sockets import new_versions
from games.store import StoredGame, play_all, state_after


def make_move(game_id: UUID, user: User, version: int, move: rules.Move, now: datetime) -> StoredGame:
    """Play a person's move. `version` is the one that their page was drawn from."""
    if splitting.may_be_slow(move):
        # Split outside the lock, which on SQLite is the whole site's. The version shows that nothing moves meanwhile.
        unlocked = StoredGame.read(game_id)
        move = _as_melds(unlocked, _seat_to_move(unlocked, user, version), move)
    with transaction.atomic():
        stored = StoredGame.lock(game_id)
        seat = _seat_to_move(stored, user, version)
        apply_moves(stored, seat, [_as_melds(stored, seat, move)], now)
    return stored


@transaction.atomic
def undo(game_id: UUID, user: User, version: int) -> StoredGame:
    """Take back the latest meld or addition of this turn."""
    stored = StoredGame.lock(game_id)
    seat = _seat_to_move(stored, user, version)
    if not seat.draft:
        raise RefusedError(_("There is nothing to undo. A draw, a pile and a pot cannot be put back."))
    _change_draft(seat, seat.draft[:-1])
    return stored


def apply_moves(
    stored: StoredGame, seat: Seat, moves: Sequence[rules.Move], now: datetime, *, is_automatic: bool = False
) -> None:
    """Play moves of one turn, after the seat's draft. People, computers and timeouts all come here.

    `is_automatic` means that the computer made the moves for a person whose time ran out.
    """
    check_locked(stored.game)
    drafted = [rules.parse_move(text) for text in seat.draft]
    try:
        played = play_all(stored.deal.state, [*drafted, *moves])
    except rules.IllegalMoveError as error:
        raise RefusedError(error.message) from error
    if all(step.can_be_undone for _move, step in played):
        _change_draft(seat, [str(move) for move, _step in played])
        return

    has_ended_own_turn = moves[-1].action is rules.Action.DISCARD and not is_automatic
    _clear_draft(seat, forgive_misses=has_ended_own_turn)
    stored.deal.append(played, now, automatic=len(moves) if is_automatic else 0)
    if _has_last_lap_ended(stored):
        stored.deal.abandon(Deal.Ending.TIME)
    else:
        _make_final_draw(stored, now)
    if stored.deal.row.ending:
        _after_deal(stored, now, actor=None if is_automatic else seat)
    else:
        publish(stored, now)


def _seat_to_move(stored: StoredGame, user: User, version: int) -> Seat:
    """The user's seat, if they may move from a page of this version."""
    seat = stored.seat_of(user.id)
    if seat is None:
        raise NotSeatedError
    if version != seat.version:
        raise StaleVersionError
    if stored.game.is_over:
        raise RefusedError(_("This game is over."))
    if not seat.is_person:
        raise RefusedError(_("You have left this game."))
    if stored.game.turn != seat.number:
        raise RefusedError(_("It is not your turn yet."))
    return seat


def _as_melds(stored: StoredGame, seat: Seat, move: rules.Move) -> rules.Move:
    if move.action not in (rules.Action.MELD, rules.Action.TAKE_MELD):
        return move  # There is nothing to split, and so no need to play the draft.
    return splitting.as_melds(state_after(stored.deal.state, stored.deal.play_draft(seat)), move)


def _change_draft(seat: Seat, draft: list[str]) -> None:
    """Save the draft, and tell only this seat, so that a meld taken back signals nothing to a partner."""
    seat.draft = draft
    seat.private_steps += 1
    queries.update(seat, "draft", "private_steps")
    sockets.send(new_versions([seat]))


def _clear_draft(seat: Seat, *, forgive_misses: bool) -> None:
    """Empty the draft, and perhaps the run of missed turns. Most moves change neither, and then save no row."""
    misses = 0 if forgive_misses else seat.misses_in_a_row
    if seat.draft or misses != seat.misses_in_a_row:
        seat.draft = []
        seat.misses_in_a_row = misses
        queries.update(seat, "draft", "misses_in_a_row")


def _has_last_lap_ended(stored: StoredGame) -> bool:
    """Whether the game's last turn has just passed, with the deal still open."""
    state = stored.deal.state
    return stored.game.turns_left == 1 and state.turn != stored.game.turn and not state.ended


def _make_final_draw(stored: StoredGame, now: datetime) -> None:
    """Make the next player's draw if it is forced and ends the deal, so that nobody is kept waiting for it."""
    state = stored.deal.state
    if state.ended or not state.mode.last_draw_ends_deal:
        return
    if state.phase is rules.Phase.DRAW and len(state.stock) <= state.mode.cards_drawn:
        stored.deal.append(play_all(state, [rules.Move(rules.Action.DRAW)]), now)


def _after_deal(stored: StoredGame, now: datetime, actor: Seat | None) -> None:
    """Add up the scores, and then finish the game or deal again."""
    game = stored.game
    last = stored.deal.row
    deal_scores = stored.deal_scores
    game.scores = list(rules.totals(deal_scores))
    if rules.Length(game.length).is_reached(deal_scores) or last.number in (game.last_deal, MOST_DEALS):
        finish(stored, Game.Outcome.PLAYED, rules.leader(game.scores), now, actor)
        return
    stored.earlier_deals.append(last)
    stored.deal = dealing.new_deal(game, last.number + 1, rules.next_starter(last.starter, game.players))
    game.seats.update(misses_in_deal=0)
    publish(stored, now, is_new_deal=True)
