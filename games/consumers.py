import re
from typing import Any
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncJsonWebsocketConsumer

from accounts.friends.roll_call import roll_call
from accounts.sockets import group_of

# Only public games are ever announced to their group, and a table's id is its invitation.
_WATCHABLE = re.compile(r"lobby|here|(game|table)\.[0-9a-f-]{36}")


class NoticeConsumer(AsyncJsonWebsocketConsumer):
    """Tells a page that something on it has changed. The page fetches the rest over HTTP."""

    member_id: int | None = None

    async def websocket_connect(self, message: Any) -> None:
        user, query = self.scope.get("user"), parse_qs(self.scope["query_string"].decode("latin-1"))
        self.groups = [name for name in query.get("watch", [])[:1] if _WATCHABLE.fullmatch(name)]
        if user is not None and user.pk is not None:
            self.groups.append(group_of(user.pk))
        if self.groups:
            await super().websocket_connect(message)
        else:
            await self.close()

    async def connect(self) -> None:
        await self.accept()
        if getattr(user := self.scope.get("user"), "is_member", False) and user:
            self.member_id = user.pk
            roll_call.arrive(user.pk)

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:  # A consumer that fails or is cancelled gets no call to `disconnect`.
            if self.member_id:
                roll_call.leave(self.member_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any) -> None:
        """Pages have nothing to say here."""

    async def notice(self, event: dict[str, Any]) -> None:
        await self.send_json(event["notice"])
