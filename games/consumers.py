import re
from typing import Any
from urllib.parse import parse_qs

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.utils import timezone

from accounts.friends.services import presence
from accounts.models import User
from common import rate_limits, sockets

# Only public games are ever announced to their group, and a table's id is its invitation.
_WATCHABLE = re.compile(r"lobby|here|(game|table)\.[0-9a-f-]{36}")
# Daphne cannot answer a handshake with a status of our choosing, so these close codes carry one.
SUSPENDED, TOO_OFTEN = 4403, 4429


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
        user, query = self.scope.get("user"), parse_qs(self.scope["query_string"].decode("latin-1"))
        player = user if isinstance(user, User) else None
        groups = [name for name in query.get("watch", [])[:1] if _WATCHABLE.fullmatch(name)]
        if player:
            groups.append(sockets.group_of(player.id))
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
        """Pages have nothing to say here."""

    async def forward(self, event: dict[str, Any]) -> None:
        if event["payload"] == sockets.DISMISSAL:
            await self.close(SUSPENDED)
        else:
            await self.send_json(event["payload"])

    def _is_within_limit(self, player: User | None) -> bool:
        try:
            if player:
                rate_limits.SOCKETS.spend(player.id)
            else:
                rate_limits.STRANGERS_SOCKETS.spend(rate_limits.network_of((self.scope.get("client") or ("",))[0]))
        except rate_limits.TooOftenError:
            return False
        return True
