"""The pages' socket consumer, with a short cut for the messages that it only forwards.

Undocumented name: AsyncConsumer's `dispatch`. Before each message it goes to a thread to tidy database connections,
which forwarding does not use. With thousands of sockets, those trips would hold up everything else.
"""

from typing import Any

from games.consumers import PageConsumer


class DirectPageConsumer(PageConsumer):
    async def dispatch(self, message: dict[str, Any]) -> None:
        if message["type"] == "forward":
            await self.forward(message)
        else:
            await super().dispatch(message)
