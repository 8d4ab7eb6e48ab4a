"""A director's remedies. Each is one short form, which says what it will do and asks for a reason."""

from datetime import timedelta
from functools import cached_property
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.generic import FormView
from django_stubs_ext import StrOrPromise

from accounts.access import member
from common.errors import RefusedError
from common.http import SeeOther
from games.display.numbers import signed
from games.models import Seat
from tournaments import interests
from tournaments.display.corrections import place_of
from tournaments.display.desk import desk_url
from tournaments.display.log import penalty_in_words
from tournaments.forms import remedies as forms
from tournaments.models import Correction, Entry, Fixture, Penalty, Player, Tournament
from tournaments.permissions import director_required
from tournaments.services import corrections, remedies, substitutes
from tournaments.services.rulings import Ruling

_DID_NOT_COME = gettext_lazy("Did not come")
_HAD_TO_LEAVE = gettext_lazy("Had to leave")
_LOST_CONNECTION = gettext_lazy("Lost their connection")
_LATE = gettext_lazy("Arrived late")
_MISTAKE = gettext_lazy("It was a mistake")


@method_decorator([never_cache, director_required], name="dispatch")
class Remedy(FormView[Any]):
    """A subclass has the words, and calls its service in `act`."""

    template_name = "tournaments/desk/remedy.html"
    form_class: type[forms.ReasonForm] = forms.ReasonForm
    http_method_names = ["get", "head", "post"]
    title: StrOrPromise
    """It heads the page, and is on the button."""
    usual_reasons: tuple[StrOrPromise, ...] = ()

    @cached_property
    def tournament(self) -> Tournament:
        return get_object_or_404(Tournament, id=self.kwargs["tournament_id"])

    def subject(self) -> str:
        """What it is about. It raises a 404 if the address names no such thing."""
        return self.tournament.name

    def explanation(self) -> list[str]:
        raise NotImplementedError

    def act(self, ruling: Ruling, form: Any) -> None:
        raise NotImplementedError

    def confirmation(self) -> str:
        return _("Done. It is in the log.")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(tournament=self.tournament, subject=self.subject(), **kwargs)

    def form_valid(self, form: forms.ReasonForm) -> HttpResponse:
        try:
            self.act(Ruling(member(self.request), form.cleaned_data["reason"], timezone.now(), self._key(form)), form)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
            return self.form_invalid(form)
        messages.success(self.request, self.confirmation())
        return SeeOther(desk_url(self.tournament))

    def form_invalid(self, form: forms.ReasonForm) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=HTTPStatus.UNPROCESSABLE_ENTITY)

    def _key(self, form: forms.ReasonForm) -> str:
        """It covers the answers too, since someone who goes back and changes them means a new ruling."""
        answers = [self.request.POST.get(name, "") for name in form.fields]
        return sha256(repr([self.request.path, answers]).encode()).hexdigest() if form.cleaned_data["key"] else ""


class MoreTime(Remedy):
    form_class = forms.TimeForm
    title = gettext_lazy("Give more time")
    usual_reasons = (gettext_lazy("The round started late"), gettext_lazy("Many tables are still playing"))

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"tournament": self.tournament}

    def explanation(self) -> list[str]:
        return [_("Every table that is still playing gets it. If time is already up, it counts from now.")]

    def act(self, ruling: Ruling, form: forms.TimeForm) -> None:
        remedies.give_time(ruling, self.tournament.id, timedelta(minutes=form.cleaned_data["minutes"]))


class EndEarly(Remedy):
    title = gettext_lazy("End the tournament early")
    usual_reasons = (gettext_lazy("It is getting late"), gettext_lazy("Too few players are left"))

    def explanation(self) -> list[str]:
        words = _(
            "Round %(number)s becomes the last. Any table that is playing it finishes, and the standings are final."
        )
        return [words % {"number": self.kwargs["number"]}, _("This cannot be undone.")]

    def act(self, ruling: Ruling, form: forms.ReasonForm) -> None:
        remedies.end_early(ruling, self.tournament.id, self.kwargs["number"])


class EntryRemedy(Remedy):
    @cached_property
    def entry(self) -> Entry:
        return get_object_or_404(self.tournament.entries.exclude(number=None), id=self.kwargs["entry_id"])

    def subject(self) -> str:
        return self.entry.name


class Penalise(EntryRemedy):
    form_class = forms.PenaltyForm
    title = gettext_lazy("Give a penalty")
    usual_reasons = (_LATE, gettext_lazy("Slow play"), gettext_lazy("Talking about the cards"))

    def explanation(self) -> list[str]:
        return [_("It comes off their total in the standings. Fill in one box, or both.")]

    def act(self, ruling: Ruling, form: forms.PenaltyForm) -> None:
        values = form.cleaned_data
        remedies.penalise(ruling, self.tournament.id, self.entry.id, values["vp"], values["mp"])


class LiftPenalty(EntryRemedy):
    title = gettext_lazy("Lift the penalty")
    usual_reasons = (_MISTAKE,)

    def explanation(self) -> list[str]:
        penalty = Penalty.objects.filter(entry=self.entry, id=self.kwargs["penalty_id"]).first()
        return [penalty_in_words(-penalty.vp, -penalty.mp) if penalty else _("This penalty has already been lifted.")]

    def act(self, ruling: Ruling, form: forms.ReasonForm) -> None:
        remedies.lift_penalty(ruling, self.tournament.id, self.entry.id, self.kwargs["penalty_id"])


class Withdraw(EntryRemedy):
    title = gettext_lazy("Withdraw the entry")
    usual_reasons = (_HAD_TO_LEAVE, _DID_NOT_COME)

    def explanation(self) -> list[str]:
        return [
            _("They stay in the standings with the points that they have, and play no more."),
            _("A match that they are playing ends now, as a walkover for the other side."),
        ]

    def act(self, ruling: Ruling, form: forms.ReasonForm) -> None:
        remedies.withdraw(ruling, self.tournament.id, self.entry.id)


class PutBack(EntryRemedy):
    title = gettext_lazy("Put the entry back")
    usual_reasons = (gettext_lazy("Came back"), _MISTAKE)

    def explanation(self) -> list[str]:
        return [_("They play again from the next round. The walkovers that they have given stand.")]

    def act(self, ruling: Ruling, form: forms.ReasonForm) -> None:
        remedies.put_back(ruling, self.tournament.id, self.entry.id)


class Substitute(Remedy):
    form_class = forms.SubstituteForm
    title = gettext_lazy("Seat a substitute")
    usual_reasons = (_LOST_CONNECTION, _HAD_TO_LEAVE, _DID_NOT_COME, gettext_lazy("Came back"))

    @cached_property
    def player(self) -> Player:
        return get_object_or_404(self.tournament.players.exclude(entry__number=None), id=self.kwargs["player_id"])

    def subject(self) -> str:
        return _("For %(name)s") % {"name": self.player.user or self.player.name}

    def explanation(self) -> list[str]:
        if self.tournament.is_league and self.tournament.has_same_cards:
            return [_("A substitute plays the rounds to come, and this one too unless its cards have been seen.")]
        return [_("A substitute plays from now to the end, unless you change it again.")]

    def get_form_kwargs(self) -> dict[str, Any]:
        spare = self.tournament.players.filter(entry__number=None, has_accepted=True).select_related("user")
        return super().get_form_kwargs() | {"tournament": self.tournament, "ways": self._ways(), "spare": spare}

    def act(self, ruling: Ruling, form: forms.SubstituteForm) -> None:
        values = form.cleaned_data
        if "substitute" in values:
            substitutes.seat_person(ruling, self.tournament.id, self.player.id, values["substitute"])
        elif values["who"] == forms.COMPUTER:
            substitutes.seat_computer(ruling, self.tournament.id, self.player.id)
        else:
            substitutes.give_back(ruling, self.tournament.id, self.player.id)

    def _ways(self) -> list[tuple[str, str]]:
        """A form that is sent may be the second of two, and then names a way that is no longer on offer."""
        if not substitutes.takes_computers(self.tournament):
            return []
        player = self.player
        sent = self.request.POST.get("who")
        lost_seats = Seat.objects.filter(game__fixture__round__tournament=self.tournament, game__finished_at=None)
        is_away = player.has_stand_in or lost_seats.filter(user=player.user_id).exclude(level="").exists()
        ways = []
        if is_away or (sent == forms.OWN_SEAT and player.user):
            ways.append((forms.OWN_SEAT, _("%(name)s, who is back") % {"name": player.user}))
        if not player.has_stand_in or sent == forms.COMPUTER:
            ways.append((forms.COMPUTER, _("A computer")))
        return ways


class FixtureRemedy(Remedy):
    @cached_property
    def fixture(self) -> Fixture:
        return get_object_or_404(Fixture, id=self.kwargs["fixture_id"], round__tournament=self.tournament)

    def subject(self) -> str:
        return place_of(self.fixture)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"fixture": self.fixture}

    def confirmation(self) -> str:
        if not Correction.objects.filter(fixture=self.fixture).exists():
            return super().confirmation()
        words = [_("This is your own match, so nothing changes until the other side or another director agrees.")]
        if self.tournament.is_in_clubhouse:
            words.append(_("Ask the other side to scan the code on their table."))
        return " ".join(words)

    def is_own(self) -> bool:
        return interests.own_side(member(self.request), self.fixture) is not None


class Walkover(FixtureRemedy):
    form_class = forms.WalkoverForm
    title = gettext_lazy("Give a walkover")
    usual_reasons = (_DID_NOT_COME, _LATE, _HAD_TO_LEAVE)

    def explanation(self) -> list[str]:
        figures = {"vp": self.tournament.rest_vp, "mp": signed(self.tournament.rest_mp)}
        words = [_("The match ends now. The side that came scores %(vp)s victory points, and %(mp)s.") % figures]
        if self.is_own():
            words.append(
                _("This is your own match. Unless your opponents never came, they or another director have to agree.")
            )
        return words

    def act(self, ruling: Ruling, form: forms.WalkoverForm) -> None:
        corrections.give_walkover(ruling, self.fixture.id, form.absent)


class Correct(FixtureRemedy):
    form_class = forms.CorrectionForm
    title = gettext_lazy("Correct the result")
    usual_reasons = (gettext_lazy("The score was entered wrongly"), gettext_lazy("The sides were swapped"), _MISTAKE)

    def get(self, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            corrections.check_can_be_corrected(self.fixture)
        except RefusedError as refusal:
            messages.error(self.request, str(refusal))
            return SeeOther(reverse("tournaments:desk-table", kwargs=self.kwargs))
        return super().get(*args, **kwargs)

    def explanation(self) -> list[str]:
        words = [_("The standings change. Rounds that have been paired stay as they are.")]
        if self.is_own():
            words.append(
                _("This is your own match, so nothing changes until the other side or another director agrees.")
            )
        return words

    def act(self, ruling: Ruling, form: forms.CorrectionForm) -> None:
        corrections.correct(ruling, self.fixture.id, form.scores, form.absent)
