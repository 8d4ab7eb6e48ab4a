"""Queries about who has entered what."""

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from tournaments.models import Entry, Fixture, Player, Tournament
from tournaments.models.tournaments import MOST_ENTRIES

OPEN_STAGES = (Tournament.Stage.ENTERING, Tournament.Stage.CHECK_IN, Tournament.Stage.RUNNING)


def entries_of(tournament: Tournament) -> QuerySet[Entry]:
    """All of them, drawn or not, with their players."""
    return tournament.entries.prefetch_related("players__user")


def members_of(entry: Entry) -> list[Player]:
    """Its players, without anyone who has only been asked."""
    return [player for player in entry.players.all() if player.has_accepted]


def is_whole(tournament: Tournament, entry: Entry) -> bool:
    return len(members_of(entry)) == tournament.entry_size


def is_ready(tournament: Tournament, entry: Entry) -> bool:
    """Whether it would play if the first round started now."""
    is_checking_in = tournament.stage == Tournament.Stage.CHECK_IN
    is_missing = is_checking_in and not all(player.is_checked_in for player in members_of(entry))
    return is_whole(tournament, entry) and not is_missing


def player_in(tournament: Tournament, user_id: int | None) -> Player | None:
    if user_id is None:
        return None
    return tournament.players.filter(user=user_id, has_accepted=True).select_related("entry").first()


def partner_of(player: Player) -> Player | None:
    return Player.objects.filter(entry=player.entry_id, has_accepted=True).exclude(id=player.id).first()


def askers_of(tournament: Tournament, user_id: int) -> list[Player]:
    """Those who have asked the user to be their partner, and wait for an answer."""
    requests = tournament.players.filter(user=user_id, has_accepted=False)
    askers = tournament.players.filter(entry__in=requests.values("entry"), has_accepted=True)
    return list(askers.select_related("user", "entry"))


def looking(tournament: Tournament) -> list[Player]:
    """Those who have no partner yet, in a tournament for pairs."""
    incomplete = [entry for entry in entries_of(tournament) if not is_whole(tournament, entry)]
    return [player for entry in incomplete for player in members_of(entry)]


def entered_user_ids(tournament: Tournament) -> list[int]:
    return list(tournament.players.filter(has_accepted=True, user__isnull=False).values_list("user", flat=True))


def free_places(tournament: Tournament) -> int:
    """How many more people may enter. People are counted, so that whoever is alone has room for a partner."""
    return MOST_ENTRIES * tournament.entry_size - tournament.players.filter(has_accepted=True).count()


def phantoms_fixture(tournament: Tournament) -> Fixture | None:
    """The rest in a running first round, where a late entry can sit."""
    rests = Fixture.objects.filter(round__tournament=tournament, round__number=1, round__finished_at=None, second=None)
    return rests.select_related("round", "first").first() if tournament.is_running else None


def with_part_of(user: User) -> QuerySet[Tournament]:
    """Every tournament, with whether the user `is_entered`, `is_asked` to be a partner, and `is_checked_in`."""
    rows = Player.objects.filter(tournament=OuterRef("id"), user=user)
    entered = rows.filter(has_accepted=True, entry__withdrawn_at=None)
    return Tournament.objects.annotate(
        is_entered=Exists(entered),
        is_drawn=Exists(entered.exclude(entry__number=None)),
        is_checked_in=Exists(entered.filter(is_checked_in=True)),
        is_asked=Exists(rows.filter(has_accepted=False)),
    )


def current(user: User) -> QuerySet[Tournament]:
    """Those that are to come or running, the soonest first."""
    return with_part_of(user).filter(stage__in=OPEN_STAGES).order_by(Coalesce("starts_at", "created_at"))


def past(user: User) -> QuerySet[Tournament]:
    return with_part_of(user).exclude(stage__in=OPEN_STAGES).order_by("-finished_at", "id")
