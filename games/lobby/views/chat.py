"""The waiting room's chat."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.chat.views import chat_in
from games.lobby.chat import room_at
from games.lobby.models import Table


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chat(request: HttpRequest, table_id: UUID) -> HttpResponse:
    table = get_object_or_404(Table.objects.select_related("game", "pledge"), id=table_id)
    return chat_in(request, room_at(table))
