"""Proposals, nudges and company as pages show them."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.inbox.selectors import can_be_told
from accounts.models import User
from common.time_left import span_in_words
from games.models import Game, Seat
from games.names import joined
from games.play.company import Company
from games.store import StoredGame
from games.together import notices, selectors, wording
from games.together.models import Proposal, Reply


class ShownReply(NamedTuple):
    user: User | None
    name: str
    agrees: bool


@dataclass(frozen=True)
class ShownProposal:
    """One that stands, with each player's reply."""

    id: int
    headline: str
    detail: str
    is_meeting: bool
    is_awaited: bool
    """Whether the viewer has yet to answer."""
    replies: list[ShownReply]

    @classmethod
    def of(cls, proposal: Proposal, viewer: Seat) -> Self:
        replies = list(proposal.replies.select_related("seat__user").order_by("seat__number"))
        own = next(reply for reply in replies if reply.seat == viewer)
        is_own_question = proposal.is_open and proposal.proposer_id == viewer.id
        if is_own_question:
            headline = _own_question(proposal)
        else:
            headline = wording.question(proposal) if proposal.is_open else wording.headline(own)
        shown = [
            ShownReply(each.seat.user, _("You") if each == own else wording.name_of(each.seat), bool(each.agrees))
            for each in replies
        ]
        return cls(proposal.id, headline, wording.detail(own), proposal.is_meeting, own.is_awaited, shown)


def _own_question(proposal: Proposal) -> str:
    questions: dict[str, str] = {
        Proposal.Kind.MEET: _("You have proposed a time to play"),
        Proposal.Kind.LAST_DEAL: _("You have proposed to end after this deal"),
        Proposal.Kind.CALL_OFF: _("You have proposed to call the game off"),
    }
    return questions[proposal.kind]


class Ending(NamedTuple):
    kind: str
    title: str
    consequences: str


def endings_to_propose(game: Game, company: Company, proposed: Proposal | None) -> list[Ending]:
    titles: dict[str, str] = {}
    if company.can_end_after_deal:
        titles[Proposal.Kind.LAST_DEAL] = _("End after this deal")
    titles[Proposal.Kind.CALL_OFF] = _("Call the game off")
    return [
        Ending(kind, title, wording.consequences(kind, game))
        for kind, title in titles.items()
        if proposed is None or proposed.kind != kind
    ]


@dataclass(frozen=True)
class NudgePage:
    mover: User
    obstacle: str
    """Why there is no button, if there is none."""
    message: str
    """Ready to be sent in a chat app."""

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat, mover: User, link: str, now: datetime) -> Self:
        message = _("%(name)s, it is your turn in our game of Buraco: %(link)s")
        return cls(mover, _obstacle(stored, seat, mover, now), message % {"name": mover.display_name, "link": link})


def _obstacle(stored: StoredGame, seat: Seat, mover: User, now: datetime) -> str:
    name = mover.display_name
    nudge_from = Company(stored, seat, now).nudge_from
    if nudge_from is None:
        return _("%(name)s is on vacation, and gets no notifications until it ends.") % {"name": name}
    if nudge := selectors.nudge_in(stored.game):
        if nudge.sender == seat:
            return _("You have nudged %(name)s. A turn gets one nudge.") % {"name": name}
        words = _("%(sender)s has nudged %(name)s. A turn gets one nudge.")
        return words % {"sender": wording.name_of(nudge.sender), "name": name}
    # The same words serve for a block, of which nobody is told.
    if not (selectors.listeners(seat).contains(mover) and can_be_told(mover, notices.NUDGE)):
        return _("The site cannot send %(name)s a nudge, but you can send this message.") % {"name": name}
    if nudge_from > now:
        words = _("This turn has only just begun. You can nudge %(name)s in %(time)s.")
        return words % {"name": name, "time": span_in_words(nudge_from - now)}
    return ""


def others_in(game: Game, viewer: User) -> str:
    """The names of the other people who still play."""
    seats = game.seats.filter(user__isnull=False, left_at=None).exclude(user=viewer).select_related("user")
    return joined([wording.name_of(seat) for seat in seats])


class Meeting(NamedTuple):
    moment: str
    words: str
    address: str


def meetings_of(user: User, now: datetime) -> list[Meeting]:
    """For the home page, which is the only reminder of someone who gets no notifications."""
    return [_meeting(proposal, user) for proposal in selectors.agreed_meetings(user, now)]


def _meeting(proposal: Proposal, viewer: User) -> Meeting:
    replies = proposal.replies.all()
    own = next(reply for reply in replies if reply.seat.user == viewer)
    names = joined([wording.name_of(reply.seat) for reply in replies if reply != own])
    return Meeting(wording.detail(own), _("You have agreed to play with %(names)s.") % {"names": names}, page_of(own))


class Banner(NamedTuple):
    words: str
    label: str
    address: str


def banner_for(user: User, now: datetime) -> Banner | None:
    """What a page other than a table says about the user's games: a proposal to answer, or that everyone is here."""
    if reply := selectors.awaited_reply(user, now):
        return Banner(wording.question(reply.proposal), _("Answer"), page_of(reply))
    if game := selectors.game_with_all_here(user, now):
        words = _("Everyone is here in your game with %(names)s") % {"names": others_in(game, user)}
        return Banner(words, _("Play on"), game.get_absolute_url())
    return None


def page_of(reply: Reply) -> str:
    route = "together:meet" if reply.proposal.is_meeting else "together:end"
    return reverse(route, args=[reply.proposal.game_id])
