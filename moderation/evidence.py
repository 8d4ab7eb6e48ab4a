"""Drafting a report, with a copy of what it is about. A player can report only what they can see."""

from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games import archive
from games.chat.selectors import is_read_by
from games.kinds import SOLO_KINDS
from games.models import ChatLine, Game
from games.names import seat_name
from moderation.models import Report

_MOST_CHAT_LINES = 20


def draft(reporter: User, kind: str, target: str) -> Report:
    """An unsaved report. Raises `ObjectDoesNotExist` unless the reporter can see the target."""
    try:
        report = _DRAFTERS[kind](reporter, target)
    except (KeyError, ValueError) as error:
        raise ObjectDoesNotExist from error
    report.kind = kind
    report.reporter = reporter
    return report


def _about_player(reporter: User, target: str) -> Report:
    player = User.objects.members().exclude(id=reporter.id).get(id=int(target))
    said = _lines_open_to(reporter).filter(author=player)
    return Report(target=str(player.id), player=player, evidence={"subject": player.username, "lines": _latest(said)})


def _about_chat(reporter: User, target: str) -> Report:
    line = _lines_open_to(reporter).exclude(author=reporter).get(id=int(target), is_hidden=False)
    lines = _latest(ChatLine.objects.filter(game=line.game, waiting_room=line.waiting_room, id__lte=line.id))
    evidence = {"subject": line.author.username, "words": str(line), "lines": lines}
    if line.waiting_room:
        evidence["waiting_room"] = str(line.waiting_room)
    return Report(target=str(line.id), player=line.author, game=line.game, evidence=evidence)


def _about_note(reporter: User, target: str) -> Report:
    present = reporter.presents_received.exclude(note="").get(id=int(target), is_note_hidden=False)
    evidence = {"subject": present.giver.username, "words": present.note}
    return Report(target=str(present.id), player=present.giver, evidence=evidence)


def _about_game(reporter: User, target: str) -> Report:
    is_visible = Q(is_public=True) | Q(id__in=reporter.seats.values("game"))
    game = Game.objects.exclude(kind__in=SOLO_KINDS).get(is_visible, id=UUID(target))
    evidence: dict[str, object] = {
        "subject": ", ".join(map(seat_name, game.seats.select_related("user"))),
        "lines": _latest(game.chat_lines.filter(game__seats__user=reporter)),
    }
    # The moderator may be playing the same cards.
    if not archive.is_sealed(game, timezone.now()):
        evidence |= {"turn": game.turn_number, "scores": game.scores}
    return Report(target=str(game.id), game=game, evidence=evidence)


def _lines_open_to(reporter: User) -> QuerySet[ChatLine]:
    """The lines at the reporter's tables, and those that they read in a waiting room before they left it."""
    is_seated = Q(game__in=reporter.seats.values("game")) | Q(waiting_room__in=reporter.places.values("table"))
    return ChatLine.objects.filter(is_seated | is_read_by(reporter))


def _latest(lines: QuerySet[ChatLine]) -> list[dict[str, str]]:
    """The last few lines of chat, oldest first."""
    newest_first = list(lines.select_related("author").order_by("-id")[:_MOST_CHAT_LINES])
    return [
        {"author": line.author.username, "words": str(line), "at": line.said_at.isoformat()}
        for line in reversed(newest_first)
    ]


_DRAFTERS = {"player": _about_player, "chat": _about_chat, "note": _about_note, "game": _about_game}
