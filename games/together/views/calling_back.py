"""The answer to “Shall we tell you when it is your turn?”, and the ways in which we can."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import member, member_required
from accounts.inbox import selectors
from accounts.inbox.mail import confirmed_address
from accounts.inbox.services import save_answer
from common.http import SeeOther, redirect_to_next
from games.notices import YOUR_TURN


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def my_turn(request: HttpRequest) -> HttpResponse:
    """A browser that can take push subscribes before it sends a yes. Any other is shown what is left."""
    user = member(request)
    back = redirect_to_next(request, reverse("home"))
    gets_push = selectors.gets_push(user, YOUR_TURN)
    if request.method == "POST":
        is_wanted = request.POST.get("answer") != "no"
        save_answer(user, YOUR_TURN, is_wanted=is_wanted)
        if not is_wanted:
            messages.success(request, _("We will not ask again. You can change this under Me, Notifications."))
        return SeeOther(request.get_full_path()) if is_wanted and not gets_push else back
    context = {
        "back": back.url,
        "gets_push": gets_push,
        "address": selectors.address_for(user, YOUR_TURN),
        "has_address": confirmed_address(user) is not None,
    }
    return render(request, "together/my_turn.html", context)
