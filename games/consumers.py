"""The one WebSocket that every page opens."""

import re
from typing import Any
from urllib.parse import parse_qs

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.utils import timezone

from accounts.friends.services import presence
from accounts.models import User
from common import rate_limits, sockets

# The groups that anyone may join. That is safe: a game's gets only versions, and the other ids are invitations.
_WATCHABLE = re.compile(r"lobby|here|(game|table|tournament)\.[0-9a-f-]{36}")
# Daphne cannot answer a handshake with a status of our choosing, so these close codes carry one.
SUSPENDED = 4403
TOO_OFTEN = 4429


class PageConsumer(AsyncJsonWebsocketConsumer):
    """Tells a page that something on it has changed. The page fetches the rest over HTTP."""

    _member_id: int | None = None

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:  # A consumer that fails or is cancelled gets no call to `disconnect`.
            if self._member_id:
                presence.tracker.leave(self._member_id)

    async def websocket_connect(self, message: Any) -> None:
        user = self.scope.get("user")
        player = user if isinstance(user, User) else None
        groups = self._groups_for(player)
        if not groups or (player and player.is_suspended(timezone.now())):
            await self.close()
        elif await sync_to_async(self._is_within_limit)(player):
            self.groups = groups
            await super().websocket_connect(message)
            if player and player.is_member:
                self._member_id = player.id
                presence.tracker.arrive(player.id)
        else:
            await self.accept()
            await self.close(TOO_OFTEN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any) -> None:
        """Ignore whatever a page sends. Moves come over HTTP."""

    async def forward(self, event: dict[str, Any]) -> None:
        if event["payload"] == sockets.DISMISSAL:
            await self.close(SUSPENDED)
        else:
            await self.send_json(event["payload"])

    def _groups_for(self, player: User | None) -> list[str]:
        """The group that the address asks to `watch`, and the player's own."""
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        watched = query.get("watch", [""])[0]
        groups = []
        if _WATCHABLE.fullmatch(watched):
            groups.append(watched)
        if player:
            groups.append(sockets.group_of(player.id))
        return groups

    def _is_within_limit(self, player: User | None) -> bool:
        try:
            if player:
                rate_limits.SOCKETS.spend(player.id)
            else:
                client = self.scope.get("client")
                address = client[0] if client else ""
                rate_limits.STRANGERS_SOCKETS.spend(rate_limits.network_of(address))
        except rate_limits.TooOftenError:
            return False
        return True
