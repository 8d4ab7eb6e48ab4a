"""The set-up page, and the checklist's buttons."""

from http import HTTPStatus

from django.contrib import auth, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member
from accounts.models import User
from common.errors import RefusedError
from common.http import SeeOther, link_to
from moderation import selectors
from moderation.hosting import probes, services
from moderation.hosting.checklist import Checklist
from moderation.hosting.forms import SetUpForm
from moderation.models import CheckResult

_JUST_TESTED = "just-tested"


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if not selectors.is_set_up_token(token):
        return _dead_link(request)
    form = SetUpForm(
        request.POST if request.method == "POST" else None,
        instance=selectors.controls(),
        initial={"language": translation.get_language()},
    )
    if form.is_valid():
        try:
            host = services.set_up(token, form.instance, form.host(), timezone.now())
        except RefusedError as refusal:
            if not selectors.is_set_up_token(token):
                return _dead_link(request)
            form.add_error("username", str(refusal))
        else:
            auth.login(request, host, backend="django.contrib.auth.backends.ModelBackend")
            messages.success(request, _("%(site)s is set up, and you are its host.") % {"site": form.instance.name})
            return SeeOther(reverse("admin:index"))
    context = {"form": form, "has_members": User.objects.members().exists()}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "moderation/set_up.html", context, status=status)


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    """Run one of the checklist's tests. The request chooses which, and never what it is aimed at."""
    host, kind = member(request), request.POST.get("kind", "")
    if not host.is_superuser:
        raise PermissionDenied
    if kind not in CheckResult.Kind.values:
        raise BadRequest
    try:
        if kind == CheckResult.Kind.ADDRESS:
            finding = services.check_address(link_to(request, ""), timezone.now())
        else:
            finding = services.check_mail(host, timezone.now())
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return SeeOther(reverse("admin:index"))
    request.session[_JUST_TESTED] = {"kind": kind, "reason": finding.reason}
    return SeeOther(f"{reverse('admin:index')}#check-{kind}")


@require_safe
@never_cache
def fingerprint(request: HttpRequest) -> HttpResponse:
    return HttpResponse(probes.fingerprint(), content_type="text/plain")


def checklist_context(request: HttpRequest) -> dict[str, object]:
    """The list is folded away once all of it works, except straight after a test."""
    checklist = Checklist.of(member(request), link_to(request, ""), timezone.now())
    just_tested = request.session.pop(_JUST_TESTED, None)
    is_open = just_tested is not None or checklist.done < len(checklist.items)
    return {"checklist": checklist, "just_tested": just_tested, "is_checklist_open": is_open}


def _dead_link(request: HttpRequest) -> HttpResponse:
    context = {"has_host": selectors.hosts().exists()}
    return render(request, "moderation/set_up_link.html", context, status=HTTPStatus.NOT_FOUND)
