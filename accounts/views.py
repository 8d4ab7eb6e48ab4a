"""What this site changes in django-allauth's pages, and choosing a language."""

from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import confirmations, doors
from accounts.forms import NameJustTakenError
from accounts.models import User
from common.http import redirect_to_next


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def get_initial(self) -> dict[str, Any]:
        return {**super().get_initial(), "invitation": self.request.GET.get("invitation", "")}

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except NameJustTakenError:
            form.add_error("username", _("That name has just been taken. If that was you, sign in with it."))
        except ValidationError as error:  # A check that can only be made while saving.
            form.add_error(None, error)
        return self.form_invalid(form)

    def form_invalid(self, form: Any) -> Any:
        """A form that was sent twice, as by a double tap, signs in to the account that it has just made."""
        if account := form.account_just_made():
            return perform_login(self.request, account, redirect_url=self.get_success_url())
        return super().form_invalid(form)


class PasswordResetView(allauth.PasswordResetView):  # type: ignore[misc]
    def get_success_url(self) -> str:
        """allauth would go straight to `next`, with no word that a mail is on its way."""
        return doors.link(self.request, "account_reset_password_done")


class EmailView(allauth.EmailView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Say so when the cool-down holds back a confirmation, which allauth does in silence."""
        minutes = confirmations.minutes_to_wait(request.POST.get("email", ""))
        response = super().post(request, *args, **kwargs)
        asks_for_mail = "action_send" in request.POST or "action_add" in request.POST
        if minutes and asks_for_mail and response.status_code == HTTPStatus.FOUND:
            message = ngettext(
                "A confirmation went to that address a moment ago. You can send another in %(count)s minute.",
                "A confirmation went to that address a moment ago. You can send another in %(count)s minutes.",
                minutes,
            )
            messages.warning(request, message % {"count": minutes})
        return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose_language(request: HttpRequest) -> HttpResponse:
    user = request.user
    if request.method != "POST":
        chosen = getattr(user, "language", "") or request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        return render(request, "settings/language.html", {"languages": settings.LANGUAGES, "chosen": chosen})
    typed = request.POST.get("language", "").strip().lower().replace("_", "-")
    language = typed if typed in dict(settings.LANGUAGES) else ""
    if isinstance(user, User):
        user.language = language
        user.save(update_fields=["language"])
    response = redirect_to_next(request, "/")
    if language:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME, language, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax"
        )
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response
