"""Sitting down at a table, and getting up again."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.friends.selectors import blocked_by, blocked_either_way
from accounts.inbox.services import notify
from accounts.locks import check_active, lock_users
from accounts.models import User
from accounts.wallet import ledger
from accounts.wallet.display import too_few_coins
from accounts.wallet.models import Entry
from accounts.wallet.selectors import balance_of
from accounts.wallet.services import grant_due_coins
from buraco import rules
from common.errors import RefusedError
from common.locks import check_locked_where, mark_locked
from games.lobby import notices
from games.lobby.models import Place, PlayNowQueue, Table
from games.lobby.selectors import places_of_those_here
from games.lobby.services import invitations, tables
from games.play.services import dealing, starting
from games.rule_sets.chosen import ChosenRules, rules_of
from games.rule_sets.selectors import site_default

MOST_OPEN_TABLES = 20


def open_table(user: User, table: Table, now: datetime, *, seat: int = 0, key: str = "") -> Table:
    """Open a table and sit down at it. `table` is unsaved, and holds the settings."""
    with as_player(user, now):
        return repeat_of(user, key, like=table) or open_as(user, table, now, seat, key)


def join(  # noqa: PLR0913
    table_id: UUID, user: User, now: datetime, seat: int | None = None, cut: str = "", *, may_start: bool = True
) -> Table:
    """Take the given seat, or any. Someone who is already at the table moves to it, for no second stake."""
    with as_player(user, now):
        table = tables.lock(table_id)
        mine = table.places.filter(user=user).first()
        if mine is None:
            tables.check_open(table)
            if not may_start and table.starts_with(table.places.count() + 1):
                raise RefusedError(_("Someone has just sat down, so the game would start at once. You are not seated."))
            _sit(table, Place(user=user, number=_seat_for(table, user, seat), cut=cut), now)
        elif table.is_open and not table.needs_everyone and seat not in (None, mine.number):
            mine.number = tables.free_seat(table, seat)
            mine.save(update_fields=["number"])
            tables.after_reseating(table, now)
        return table


def play_now(  # noqa: PLR0913
    user: User, bet: int, clock: str, now: datetime, *, key: str = "", cut: str = "", chosen: ChosenRules | None = None
) -> Table:
    """Sit at the oldest public table with these rules, this clock and at most this bet, or else wait at one's own.

    With no rules `chosen`, any plain mode will do. A live table counts only while all of its players are here.
    """
    with as_player(user, now):
        if (table := repeat_of(user, key)) and _has_rules(table, chosen):
            return table
        PlayNowQueue.objects.select_for_update().get_or_create(clock=clock)
        listed = Table.objects.filter(status=Table.Status.OPEN, is_private=False, is_challenge=False)
        suitable = listed.filter(clock=clock, bet__lte=bet)
        affordable = suitable.exclude(places__user=user).filter(bet__lte=balance_of(user).free, expires_at__gt=now)
        for candidate in _with_rules(affordable, chosen):
            table = tables.lock(candidate.id)
            if _suits(table, user, now):
                _sit(table, Place(user=user, number=_seat_for(table, user, None), key=key, cut=cut), now)
                return table
        if waiting := _with_rules(suitable.filter(places__user=user, bet=bet), chosen):
            return waiting[0]
        # With nothing chosen, the table must suit others who chose nothing, so it gets no house rules.
        chosen = chosen or ChosenRules(rules.MODES[site_default().mode.key])
        table = Table(**chosen.columns, players=2, length=1, bet=bet, clock=clock)
        return open_as(user, table, now, seat=0, key=key)


@transaction.atomic
def change_cut(table_id: UUID, user: User, _now: datetime, cut: str) -> Table:
    table = tables.lock(table_id)
    tables.check_open(table)
    if not table.places.filter(user=user).update(cut=dealing.tidy_cut(cut)):
        raise RefusedError(_("You are not seated at this table."))
    return table


@transaction.atomic
def leave(table_id: UUID, user: User, now: datetime) -> Table:
    """Get up, take the stake back, and withdraw the invitations that the player sent."""
    table = tables.lock(table_id)
    mine = table.places.filter(user=user).first()
    has_closed = not (table.is_open or table.game_id)
    if mine is None or has_closed:
        return table
    tables.check_open(table)
    tables.unseat(table, mine, now, by=user.id)
    return table


def keep_apart(user: User, other: User, now: datetime) -> None:
    """After the user has blocked the other: at each open table that they share, the later one to sit down gets up."""
    invitations.drop_all(user, now, other)
    shared = Table.objects.filter(status=Table.Status.OPEN, places__user=user).filter(places__user=other)
    for table_id in list(shared.values_list("id", flat=True)):
        with transaction.atomic():
            table = tables.lock(table_id)
            if table.is_open and (unwelcome := tables.latest_across_a_block(table)):
                tables.unseat(table, unwelcome, now, by=user.id)


def leave_all(user: User, now: datetime) -> None:
    """Leave every open table and decline every invitation, each in its own transaction."""
    invitations.drop_all(user, now)
    for table_id in list(user.places.filter(table__status=Table.Status.OPEN).values_list("table", flat=True)):
        with suppress(RefusedError):  # It has just started, and is now a game.
            leave(table_id, user, now)


@contextmanager
def as_player(user: User, now: datetime, *others: User) -> Iterator[list[User]]:
    """A transaction in which the user, and any others whom it concerns, are locked. It yields fresh copies."""
    if user.is_guest:
        raise RefusedError(_("Games with people need an account."))
    grant_due_coins(user, now)
    with transaction.atomic():
        locked = lock_users(user.id, *(other.id for other in others))
        check_active(locked[0])
        yield locked


def repeat_of(user: User, key: str, like: Table | None = None) -> Table | None:
    """The table at which this same form has already seated the user, if any. With `like`, its settings must match."""
    if not key:
        return None
    seated = Table.objects.filter(places__user=user, places__key=key)
    if like:
        names = ("mode", "players", "length", "bet", "clock", "is_private")
        seated = seated.filter(**{name: getattr(like, name) for name in names})
    current = seated.filter(status__in=(Table.Status.OPEN, Table.Status.STARTED), game__finished_at=None)
    return next(
        (table for table in current.order_by("-created_at") if not like or _has_rules(table, rules_of(like))), None
    )


def open_as(user: User, table: Table, now: datetime, seat: int, key: str) -> Table:
    """Save a new table with the user at it, inside `as_player`.

    It takes no cut, since the secret must be chosen before any is known. The table's page sends one later.
    """
    check_locked_where(User, id=user.id)
    if user.is_silenced(now):  # A name for the rules would be a way to speak.
        table.rules_name = ""
    table.created_at = now
    table.expires_at = tables.expiry(table, now)
    table.pledge = dealing.new_pledge()
    table.pledge.save()
    table.save(force_insert=True)
    mark_locked(table)
    _sit(table, Place(user=user, number=tables.free_seat(table, seat), key=key), now)
    return table


def _has_rules(table: Table, chosen: ChosenRules | None) -> bool:
    """The same rules are the same under any name."""
    return rules_of(table).mode == chosen.mode if chosen else rules_of(table).is_plain


def _with_rules(candidates: QuerySet[Table], chosen: ChosenRules | None) -> list[Table]:
    """The oldest come first."""
    return [table for table in candidates.order_by("created_at") if _has_rules(table, chosen)]


def _suits(table: Table, user: User, now: datetime) -> bool:
    if not (table.is_open and tables.free_seats(table)):
        return False
    if table.is_live and table.places.exclude(id__in=places_of_those_here(now)).exists():
        return False
    return not table.places.filter(user__in=blocked_either_way(user)).exists()


def _seat_for(table: Table, user: User, wanted: int | None) -> int:
    """The seat that the user gets. Their invitation is used up, and gives its seat unless another is wanted."""
    invitation = table.invitations.filter(receiver=user).first()
    if invitation:
        invitation.delete()
    if unwelcome := blocked_by(user).filter(places__table=table).first():
        raise RefusedError(_("You have blocked %(name)s, who is at this table.") % {"name": unwelcome})
    is_blocked = table.places.filter(user__blocks__blocked=user).exists()
    if is_blocked or (table.is_challenge and not invitation):
        raise RefusedError(_("This table is not open to you."))
    if wanted is None and invitation and not invitation.is_declined:
        wanted = invitation.number
    return tables.free_seat(table, wanted)


def _sit(table: Table, place: Place, now: datetime) -> None:
    user = place.user
    starting.check_room_for_a_game(user)
    if user.places.filter(table__status=Table.Status.OPEN).count() >= MOST_OPEN_TABLES:
        message = _("You are waiting at %(count)s tables, which is the limit. Leave one first.")
        raise RefusedError(message % {"count": MOST_OPEN_TABLES})
    place.table = table
    place.seen_at = now
    place.cut = dealing.tidy_cut(place.cut)
    place.save()
    stake = ledger.move(table.bet, ledger.purse(user.id), ledger.escrow(user.id), Entry.Reason.STAKED)
    try:
        tables.transfer(table, f"stake/{place.id}", stake, now)
    except ledger.NotEnoughCoinsError as error:
        raise RefusedError(too_few_coins(user, table.bet, error.available, now)) from None
    tables.after_reseating(table, now)
    if table.is_open and table.places.count() == table.players:
        notify(table.places.exclude(user=user).values_list("user", flat=True), notices.TABLE, table.id, now)
