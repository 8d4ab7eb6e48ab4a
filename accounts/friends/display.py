"""Other players as pages show them, with the buttons that suit their relationship to the viewer."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from django.core.paginator import Page
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.friends.selectors import Relationship
from accounts.models import User


class FriendshipButton(NamedTuple):
    label: str
    address: str
    is_accept: bool = False


@dataclass(frozen=True)
class ShownRelationship:
    player: User
    kind: Relationship | None
    """None if the viewer has no account."""

    @classmethod
    def of(cls, player: User) -> Self:
        """For a player from `selectors.with_relationship`, or a plain one if the viewer has no account."""
        kind = getattr(player, "relationship", None)
        return cls(player, Relationship(kind) if kind else None)

    @property
    def is_self(self) -> bool:
        return self.kind is Relationship.SELF

    @property
    def is_friend(self) -> bool:
        return self.kind is Relationship.FRIEND

    @property
    def is_blocked(self) -> bool:
        return self.kind is Relationship.BLOCKED

    @property
    def may_report(self) -> bool:
        return self.kind is not None and not self.is_self

    @property
    def description(self) -> str:
        if self.is_friend:
            return _("Your friend.")
        if self.is_blocked:
            return _("You have blocked this player.")
        if self.kind is Relationship.ASKED:
            return _("You have asked to be friends.")
        return ""

    @property
    def list_buttons(self) -> list[FriendshipButton]:
        return self._buttons(accept_label=_("Accept"))

    @property
    def profile_buttons(self) -> list[FriendshipButton]:
        return self._buttons(accept_label=_("Accept as friend"))

    def _buttons(self, accept_label: str) -> list[FriendshipButton]:
        match self.kind:
            case Relationship.NONE:
                return [FriendshipButton(_("Add friend"), self._address("befriend"))]
            case Relationship.ASKING:
                return [
                    FriendshipButton(accept_label, self._address("befriend"), is_accept=True),
                    FriendshipButton(_("Decline"), self._address("unfriend")),
                ]
            case Relationship.ASKED:
                return [FriendshipButton(_("Withdraw request"), self._address("unfriend"))]
            case Relationship.BLOCKED:
                return [FriendshipButton(_("Unblock"), self._address("unblock"))]
            case _:
                return []

    def _address(self, route: str) -> str:
        return reverse(f"friends:{route}", args=[self.player.username])


class ListedPlayer(NamedTuple):
    player: User
    offers_challenge: bool
    buttons: list[FriendshipButton]


@dataclass(frozen=True)
class PlayerList:
    """One page of a list of players. It is false if the list is empty."""

    page: Page[User]
    page_parameter: str = "page"
    challenges_everyone: bool = False
    """Otherwise only friends get a Challenge button, and the rest get friendship buttons."""

    def __bool__(self) -> bool:
        return bool(self.page)

    @property
    def rows(self) -> list[ListedPlayer]:
        return [self._row(player) for player in self.page]

    def _row(self, player: User) -> ListedPlayer:
        relationship = ShownRelationship.of(player)
        if self.challenges_everyone or relationship.is_friend:
            return ListedPlayer(player, offers_challenge=True, buttons=[])
        return ListedPlayer(player, offers_challenge=False, buttons=relationship.list_buttons)
