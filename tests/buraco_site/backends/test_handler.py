"""The handler that serves each request in one trip to a thread. Real servers use it in tests/processes."""

import asyncio
import threading

import pytest
from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator
from django.core import signals
from django.http import HttpResponse
from django.urls import path
from django.utils import timezone

from buraco_site.backends.handler import OneTripHandler
from tests.support.servers import PATIENCE

_WAITING = 20
_all_are_in = threading.Barrier(_WAITING)


def zone_and_thread(request):
    answer = f"{timezone.get_current_timezone_name()} {threading.current_thread().name}"
    timezone.activate("Europe/Rome")
    return HttpResponse(answer)


def wait_for_the_others(request):
    _all_are_in.wait(PATIENCE)
    return HttpResponse("together")


urlpatterns = [path("zone/", zone_and_thread), path("wait/", wait_for_the_others)]


@pytest.fixture
def get(settings):
    settings.ROOT_URLCONF = __name__
    settings.MIDDLEWARE = []
    handler = OneTripHandler()

    async def get(address):
        response = await HttpCommunicator(handler, "GET", address).get_response(PATIENCE)
        return response["body"].decode()

    return get


def test_a_thread_is_used_again_and_keeps_nothing_of_its_last_request(get):
    answers = [async_to_sync(get)("/zone/").split() for _request in range(10)]
    assert {zone for zone, _thread in answers} == {"UTC"}
    assert len({thread for _zone, thread in answers}) < len(answers)


def test_a_request_finishes_on_its_own_thread_which_holds_its_connection(get):
    finished_on = []

    def note_thread(**_signal):
        finished_on.append(threading.current_thread().name)

    signals.request_finished.connect(note_thread)  # The reference is weak, so it ends with the test.
    _zone, thread = async_to_sync(get)("/zone/").split()
    assert finished_on == [thread]


def test_requests_that_wait_leave_threads_for_others(get):
    @async_to_sync
    async def all_at_once():
        return await asyncio.gather(*(get("/wait/") for _request in range(_WAITING)))

    assert all_at_once() == ["together"] * _WAITING
