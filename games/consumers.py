import re
from typing import Any
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncJsonWebsocketConsumer

from games.services.wakeups import group_of

# Only public games are ever announced to their group, and a table's id is its invitation.
_WATCHABLE = re.compile(r"lobby|(game|table)\.[0-9a-f-]{36}")


class NoticeConsumer(AsyncJsonWebsocketConsumer):
    """Tells a page that something on it has changed. The page fetches the rest over HTTP."""

    async def websocket_connect(self, message: Any) -> None:
        user, query = self.scope.get("user"), parse_qs(self.scope["query_string"].decode("latin-1"))
        self.groups = [name for name in query.get("watch", [])[:1] if _WATCHABLE.fullmatch(name)]
        if user is not None and user.pk is not None:
            self.groups.append(group_of(user.pk))
        if self.groups:
            await super().websocket_connect(message)
        else:
            await self.close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any) -> None:
        """Pages have nothing to say here."""

    async def notice(self, event: dict[str, Any]) -> None:
        await self.send_json(event["notice"])
