"""Addresses that programs read."""

from http import HTTPStatus

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST

from buraco_site.monitoring import health, metrics


@require_safe
@never_cache
def show_health(request: HttpRequest) -> HttpResponse:
    findings = health.check()
    status = HTTPStatus.OK if all(finding.is_well for finding in findings) else HTTPStatus.SERVICE_UNAVAILABLE
    return HttpResponse("".join(f"{finding}\n" for finding in findings), content_type="text/plain", status=status)


@require_safe
@never_cache
def show_metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    if not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(metrics.report(), content_type=CONTENT_TYPE_LATEST)
