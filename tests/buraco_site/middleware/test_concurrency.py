import asyncio

from asgiref.sync import async_to_sync

from buraco_site.middleware.concurrency import ConcurrencyLimitMiddleware


@async_to_sync
async def most_at_once(limit_options, serve):
    inside, most = set(), 0

    async def application(scope, _receive, _send):
        nonlocal most
        inside.add(scope["number"])
        most = max(most, len(inside))
        try:
            await serve(inside)
        finally:
            inside.remove(scope["number"])

    limited = ConcurrencyLimitMiddleware(application, **limit_options)
    async with asyncio.timeout(60):
        await asyncio.gather(*(limited({"number": number}, None, None) for number in range(6)), return_exceptions=True)
    return most


def test_requests_take_turns_even_when_they_fail():
    async def fail(_inside):
        await asyncio.sleep(0)
        raise ValueError

    assert most_at_once({"at_once": 2, "counts_for_seconds": 600}, fail) == 2


def test_requests_that_wait_hold_nobody_up():
    everyone_is_in = asyncio.Event()

    async def wait_for_everyone(inside):
        if len(inside) == 6:
            everyone_is_in.set()
        await everyone_is_in.wait()

    assert most_at_once({"at_once": 2, "counts_for_seconds": 0.01}, wait_for_everyone) == 6
