"""The answer to a request that is over the limit of size. The server or its proxy asks for it in that one's place."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from common.http import own_path
from games.study.services import uploads


@require_safe
@never_cache
def too_large(request: HttpRequest) -> HttpResponse:
    context = {
        "file_kb": uploads.MOST_BYTES // 1000,
        "form_kb": (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 1000,
        "form_page": own_path(request, request.headers.get("Referer", "")),
    }
    return render(request, "413.html", context, status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
