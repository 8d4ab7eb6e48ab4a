"""Serves the static files."""

from asgiref.sync import async_to_sync, sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from servestatic.middleware import ServeStaticMiddleware

from common.http import GetResponse


def static_files_middleware(get_response: GetResponse) -> GetResponse:
    """ServeStatic is asynchronous only. Pages go round it, which spares each a trip to the event loop and back."""
    serve_file: GetResponse = async_to_sync(ServeStaticMiddleware(sync_to_async(get_response)).__call__)

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith(settings.STATIC_URL):
            return serve_file(request)
        return get_response(request)

    return middleware
