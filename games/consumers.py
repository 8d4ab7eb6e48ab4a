from typing import Any

from channels.generic.websocket import AsyncJsonWebsocketConsumer

from games.services.wakeups import group_of


class NoticeConsumer(AsyncJsonWebsocketConsumer):
    """Tells a user's page that one of their games has a new version. The page fetches the rest over HTTP."""

    async def websocket_connect(self, message: Any) -> None:
        user = self.scope.get("user")
        if user is None or user.pk is None:
            await self.close()
            return
        self.groups = [group_of(user.pk)]
        await super().websocket_connect(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any) -> None:
        """Pages have nothing to say here."""

    async def notice(self, event: dict[str, Any]) -> None:
        await self.send_json(event["notice"])
