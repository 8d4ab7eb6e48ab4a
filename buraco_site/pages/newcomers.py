"""The invitation's one button, which makes an account with no password and seats it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, cast
from uuid import UUID

from allauth.account.utils import complete_signup, perform_login
from django import forms
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from accounts import names
from accounts.access import is_member
from accounts.forms import NewNameField
from accounts.models import User
from common import time_zones
from common.errors import RefusedError
from common.fields import IdempotencyKeyField
from common.http import SeeOther
from games.lobby import links
from games.lobby.models import Table
from games.lobby.services import arrivals, tables
from games.lobby.views import waiting_room
from moderation import selectors
from moderation.forms import BAD_CODE
from moderation.models import Controls
from moderation.services import site

# Long enough to send the form again after its answer was lost, which is then the only way into the account.
_REPEAT_SECONDS = 10 * 60


@dataclass(frozen=True)
class Admission:
    user: User
    is_new: bool

    def sign_in(self, request: HttpRequest, destination: str) -> HttpResponse:
        if self.is_new:
            return cast("HttpResponse", complete_signup(request, self.user, None, destination))
        return cast("HttpResponse", perform_login(request, self.user, redirect_url=destination))


class NewcomerForm(forms.Form):
    """A name, and on a site by invitation its code."""

    name = NewNameField(label=_("Your name"))
    invitation = forms.CharField(
        label=_("Invitation code"),
        help_text=_("New players need a code from whoever runs this site."),
        max_length=300,
    )
    key = IdempotencyKeyField()
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        policy = selectors.controls().signup
        self.is_closed = policy == Controls.Signup.CLOSED
        self.needs_code = policy == Controls.Signup.INVITATION
        if not self.needs_code:
            del self.fields["invitation"]

    def clean(self) -> None:
        if self.is_closed:
            raise forms.ValidationError(_("This site is not taking new players at present."), code="closed")

    def admit(self, enter: Callable[[User], object]) -> Admission | None:
        """Make the account and `enter` it, or find the one that this very form has made. None if it is not valid.

        The caller holds a lock on which a second tap waits, in a transaction that a refusal rolls back.
        """
        earlier = self._account_just_made()
        if not self.is_valid():
            return Admission(earlier, is_new=False) if earlier else None
        newcomer = self._save()
        enter(newcomer)
        if key := self.cleaned_data["key"]:
            cache.set(f"newcomer/{key}", newcomer.id, _REPEAT_SECONDS)
        return Admission(newcomer, is_new=True)

    def admit_under(self, lock: Callable[[], object], enter: Callable[[User], object]) -> Admission | None:
        """As `admit`, in a transaction that first takes the `lock`. A refusal becomes one of the form's errors."""
        try:
            with transaction.atomic():  # A refusal leaves no account, and spends no code.
                lock()  # A second tap waits here.
                return self.admit(enter)
        except RefusedError as refusal:
            self.add_error(None, str(refusal))
        except forms.ValidationError as error:
            self.add_error(None, error)
        return None

    def _save(self) -> User:
        """Use up the code, and make the account. Raises `ValidationError`."""
        if self.needs_code and not site.use_code(self.cleaned_data["invitation"], timezone.now()):
            raise forms.ValidationError({"invitation": BAD_CODE})
        zone = self.cleaned_data["time_zone"]
        known_zone = {"time_zone": zone} if zone in time_zones.known() else {}
        try:
            return User.objects.create_user(self.cleaned_data["name"], **known_zone)
        except IntegrityError:
            raise forms.ValidationError({"name": self.fields["name"].error_messages["taken"]}) from None

    def _account_just_made(self) -> User | None:
        """The account that this very form has made, if it is being sent again with the same name."""
        if "key" in self.errors:
            return None
        made = User.objects.members().filter(id=cache.get(f"newcomer/{self.cleaned_data['key']}"))
        return made.filter(name_plain_key=names.plain_key_of(self.data.get("name", ""))).first()


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@csrf_exempt
def sit_down(request: HttpRequest, table_id: UUID) -> HttpResponse:
    """All but a newcomer's form leads back to the invitation.

    That comes before the CSRF check, since signing in from one tab outdates the form in every other.
    """
    if request.method != "POST" or is_member(request):
        return SeeOther(waiting_room.invitation_path(request, table_id))
    return _welcome(request, table_id)


@csrf_protect
def _welcome(request: HttpRequest, table_id: UUID) -> HttpResponse:
    form = NewcomerForm(request.POST)
    refusal = ""
    try:
        # One transaction, so that a refusal leaves no account and spends no code.
        with transaction.atomic():
            # A second tap waits here. The lock also comes before those on wallets, which the welcome gift takes.
            table = tables.lock(table_id)
            admission = form.admit(partial(_seat, request, table))
    except Table.DoesNotExist:
        raise Http404 from None
    except RefusedError as error:
        refusal = str(error)
    except forms.ValidationError as error:
        form.add_error(None, error)
    else:
        if admission:
            return admission.sign_in(request, waiting_room.address_of(Table.objects.get(id=table_id)))
    return waiting_room.refuse(request, table_id, refusal, newcomer_form=form)


def _seat(request: HttpRequest, table: Table, newcomer: User) -> None:
    seat = arrivals.seat_beside(table, links.inviter_in(request, table))
    arrivals.join_ready(table.id, newcomer, timezone.now(), seat, request.POST.get("cut", ""))
