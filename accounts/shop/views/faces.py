"""Choosing a free face, which guests may do too."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import player_for
from accounts.shop import display
from accounts.shop.catalogue import Design
from accounts.shop.faces import FACES
from accounts.shop.forms import FaceForm
from accounts.shop.services.inventory import wear_face
from common.errors import RefusedError
from common.http import SeeOther, refusals_as_messages


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def face(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "shop/face.html", {"faces": display.free_faces(request.user)})
    form = FaceForm(request.POST)
    with refusals_as_messages(request):
        if not form.is_valid():
            raise RefusedError(_("Choose one of the faces on this page."))
        put_away = wear_face(player_for(request), FACES[form.cleaned_data["face"]])
        messages.success(request, _confirmation(put_away))
    return SeeOther(reverse("shop:face"))


def _confirmation(put_away: Design | None) -> str:
    sentences = [_("This is your face now.")]
    if put_away:
        sentences.append(_("“%(item)s” is still among your stuff.") % {"item": put_away.name})
    return " ".join(sentences)
