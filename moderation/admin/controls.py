"""The pages for the site's controls and for invitations."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from accounts.access import member
from common.http import SeeOther, link_to
from moderation.hosting.forms import ControlsForm
from moderation.models import Controls, SignupCode
from moderation.services import site
from moderation.services.log import Decision


@admin.register(Controls)
class ControlsAdmin(admin.ModelAdmin[Controls]):
    form = ControlsForm
    radio_fields = {"signup": admin.VERTICAL}

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Go straight to the one row."""
        return SeeOther(reverse("admin:moderation_controls_change", args=[Controls.ONLY_ID]))

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Controls:
        return Controls.objects.first() or Controls(id=Controls.ONLY_ID)

    def save_model(self, request: HttpRequest, obj: Controls, form: Any, change: bool) -> None:
        site.change_controls(Decision(member(request), "", timezone.now()), obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(SignupCode)
class SignupCodeAdmin(admin.ModelAdmin[SignupCode]):
    list_display = ("label", "code", "uses_left", "expires_at")
    change_form_template = "admin/invitation.html"

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is None:
            return ("label", "uses_left")
        return ("label", "code", "uses_left", "expires_at")

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if code := context["original"]:
            context["link"] = link_to(request, f"{reverse('account_signup')}?invitation={code.code}")
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(self, request: HttpRequest, obj: SignupCode, post_url_continue: str | None = None) -> HttpResponse:
        return SeeOther(reverse("admin:moderation_signupcode_change", args=[obj.id]))
