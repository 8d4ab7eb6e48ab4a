"""Signing in by a link."""

from http import HTTPStatus

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.keys import services
from accounts.keys.forms import LinkForm
from common.errors import RefusedError
from common.http import redirect_to_next


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def enter(request: HttpRequest) -> HttpResponse:
    form = LinkForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            link = services.use(form.cleaned_data["link"], timezone.now())
        except RefusedError as refusal:
            form.add_error("link", str(refusal))
        else:
            auth.login(request, link.user, backend="accounts.keys.backends.LinkBackend")
            return redirect_to_next(request, reverse("home"))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "keys/enter.html", {"form": form}, status=status)
