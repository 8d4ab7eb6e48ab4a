"""What makes the site installable, which an iPhone needs before it takes Web Push."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from common import site_controls


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [{"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)]
    controls = site_controls.current()
    values = {
        "id": "/",
        "name": controls.name,
        "short_name": controls.name,
        "lang": controls.language,
        "start_url": "/",
        "display": "standalone",
    }
    colours = dict.fromkeys(("background_color", "theme_color"), "#0a1f18")
    return JsonResponse(values | colours | {"icons": icons}, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, because a worker governs only its own folder."""
    return render(request, "service-worker.js", content_type="text/javascript")
