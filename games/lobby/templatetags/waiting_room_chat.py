"""The chat on a table's page."""

from django import template

from accounts.models import User
from games.chat.display import ChatPanel
from games.lobby.chat import room_at
from games.lobby.models import Table

register = template.Library()


@register.inclusion_tag("chat/waiting_room.html")
def waiting_room_chat(table: Table, viewer: object) -> dict[str, ChatPanel | None]:
    """Only those who are seated get it. At a closed table it stays for as long as it has lines."""
    chat = ChatPanel.of_room(room_at(table), viewer) if isinstance(viewer, User) else None
    return {"chat": chat if chat and (chat.room.is_open or chat.lines) else None}
