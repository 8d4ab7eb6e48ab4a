"""allauth's passkeys, on one page that lists, adds and removes them."""

from typing import Any

from allauth.mfa.webauthn import views as webauthn
from django.http import HttpResponse
from django.urls import reverse, reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import doors
from accounts.access import member, member_required, not_for_members
from accounts.keys import selectors
from common.http import SeeOther, redirect_to_next


class PasskeysView(webauthn.AddWebAuthnView):  # type: ignore[misc]
    template_name = "keys/passkeys.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "passkeys": selectors.passkeys_of(member(self.request))}

    def get_success_url(self) -> str:
        return redirect_to_next(self.request, reverse("keys:passkeys")).url


class SignInView(webauthn.LoginWebAuthnView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> HttpResponse:
        """allauth's own redirect forgets where the player was going."""
        super().form_invalid(form)
        return SeeOther(doors.link(self.request, "account_login"))


manage = never_cache(member_required(PasskeysView.as_view()))
remove = require_POST(member_required(webauthn.RemoveWebAuthnView.as_view(success_url=reverse_lazy("keys:passkeys"))))
sign_in = not_for_members(SignInView.as_view())
