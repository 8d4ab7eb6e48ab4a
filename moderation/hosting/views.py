"""The set-up page."""

from http import HTTPStatus

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.models import User
from common.errors import RefusedError
from common.http import SeeOther
from moderation import selectors
from moderation.hosting import services
from moderation.hosting.forms import SetUpForm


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


def _dead_link(request: HttpRequest) -> HttpResponse:
    context = {"has_host": selectors.hosts().exists()}
    return render(request, "moderation/set_up_link.html", context, status=HTTPStatus.NOT_FOUND)
