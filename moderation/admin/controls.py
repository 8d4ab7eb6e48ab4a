from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.access import SeeOther, member
from moderation.models import Controls, SignupCode
from moderation.services import site
from moderation.services.log import Decision


@admin.register(Controls)
class ControlsAdmin(admin.ModelAdmin[Controls]):
    radio_fields = {"signup": admin.VERTICAL}

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return SeeOther(reverse("admin:moderation_controls_change", args=[1]))

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Controls:
        return Controls.objects.first() or Controls(id=1)

    def save_model(self, request: HttpRequest, obj: Controls, form: Any, change: bool) -> None:
        site.change_controls(Decision(member(request), "", timezone.now()), obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(SignupCode)
class SignupCodeAdmin(admin.ModelAdmin[SignupCode]):
    list_display = ("label", "code", "uses_left", "expires_at")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ("label", "code", "link", "uses_left", "expires_at") if obj else ("label", "uses_left")

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> SignupCode | None:
        if code := super().get_object(request, object_id, from_field):
            code.origin = settings.SITE_URL or request.build_absolute_uri("/").removesuffix("/")  # type: ignore[attr-defined]
        return code

    def response_add(self, request: HttpRequest, obj: SignupCode, post_url_continue: str | None = None) -> HttpResponse:
        return SeeOther(reverse("admin:moderation_signupcode_change", args=[obj.id]))

    @admin.display(description=_("link to send"))
    def link(self, code: SignupCode) -> str:
        return f"{code.origin}{reverse('account_signup')}?invitation={code.code}"  # type: ignore[attr-defined]
