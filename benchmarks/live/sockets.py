"""The memory that idle sockets take in one web process, each for another player, and whether reconnecting leaks any."""

import asyncio
import resource
from argparse import ArgumentParser, Namespace

import aiohttp

from . import fixtures
from .browser import open_session
from .measuring import CheckResult, cpu_seconds, report, resident_bytes
from .sites import EmbeddedSite

_MOST_KB = 60
_MOST_BYTES_A_RECONNECT = 100
_AT_ONCE = 20
_WARM_UP = 100
_IDLE_SECONDS = 20

# The servers inherit it.
resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sockets", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=8, help="in each, every socket closes and opens again")


class Crowd:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.sockets: dict[str, aiohttp.ClientWebSocketResponse] = {}
        self._session, self._door, self._listeners = session, asyncio.Semaphore(_AT_ONCE), set[asyncio.Task[None]]()

    async def connect(self, members: list[fixtures.Member]) -> None:
        await asyncio.gather(*(self._connect(member.session) for member in members))
        await asyncio.sleep(2)  # Daphne clears closed connections away once a second.

    async def _connect(self, key: str) -> None:
        async with self._door:
            if key in self.sockets:
                await self.sockets[key].close()
            self.sockets[key] = await self._session.ws_connect("/ws/", headers={"Cookie": f"sessionid={key}"})
            self._listeners.add(listener := asyncio.create_task(self._answer_pings(self.sockets[key])))
            listener.add_done_callback(self._listeners.discard)

    async def _answer_pings(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for _message in socket:
            pass


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    web, count = site.webs[0], arguments.sockets
    members = await fixtures.in_database(fixtures.sign_up_many, "Idler", _WARM_UP + count)
    async with open_session(site, None, directly=True) as session:
        crowd = Crowd(session)
        await crowd.connect(members[:_WARM_UP])
        before = resident_bytes(web)
        await crowd.connect(members[_WARM_UP:])
        spent = cpu_seconds(web)
        await asyncio.sleep(_IDLE_SECONDS)
        sizes, spent = [resident_bytes(web)], cpu_seconds(web) - spent
        for _round in range(arguments.rounds):
            await crowd.connect(members[_WARM_UP:])
            sizes.append(resident_bytes(web))
        dropped = sum(socket.closed for socket in crowd.sockets.values())

    each = [(size - before) / count / 1000 for size in sizes]
    # The first half of the soak lets the allocator reach its high-water mark.
    settled = sizes[len(sizes) // 2 :]
    growth = (settled[-1] - settled[0]) / (len(settled) - 1) / count
    print(f"MB before: {before / 1e6:.0f}. After each round: {' '.join(f'{size / 1e6:.0f}' for size in sizes)}.")
    print(f"Keeping them open takes {spent / _IDLE_SECONDS:.0%} of a core.")
    return report(
        [
            CheckResult(not dropped, f"{count} sockets, of which {dropped} were dropped."),
            CheckResult(
                max(each) <= _MOST_KB, f"{each[0]:.0f} KB each at first, and at most {max(each):.0f} KB in the soak."
            ),
            CheckResult(
                growth <= _MOST_BYTES_A_RECONNECT, f"{growth:.0f} bytes of growth a reconnect, in its second half."
            ),
        ]
    )
