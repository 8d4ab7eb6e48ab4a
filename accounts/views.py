from typing import Any

from allauth.account import views as allauth
from allauth.account.utils import perform_login
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.forms import NameJustTakenError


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
        if twin := form.account_just_made():
            return perform_login(self.request, twin, redirect_url=self.get_success_url())
        return super().form_invalid(form)


def context(request: HttpRequest) -> dict[str, object]:
    """A context processor, since allauth's pages need to know too."""
    return {"mail_enabled": settings.MAIL_ENABLED}
