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

# Allow as many open files as possible. It is done on import, so that the servers inherit it.
_soft_limit, _hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (_hard_limit, _hard_limit))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sockets", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=8, help="in each, every socket closes and opens again")


class IdleSockets:
    """An open socket for each member, by the key of their session."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.sockets: dict[str, aiohttp.ClientWebSocketResponse] = {}
        self._session = session
        self._handshakes = asyncio.Semaphore(_AT_ONCE)
        self._listeners: set[asyncio.Task[None]] = set()

    async def connect(self, members: list[fixtures.SignedInUser]) -> None:
        await asyncio.gather(*(self._connect(member.session) for member in members))
        await asyncio.sleep(2)  # Daphne clears closed connections away once a second.

    async def _connect(self, key: str) -> None:
        async with self._handshakes:
            if key in self.sockets:
                await self.sockets[key].close()
            self.sockets[key] = await self._session.ws_connect("/ws/", headers={"Cookie": f"sessionid={key}"})
            listener = asyncio.create_task(self._answer_pings(self.sockets[key]))
            self._listeners.add(listener)
            listener.add_done_callback(self._listeners.discard)

    async def _answer_pings(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for _message in socket:
            pass


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    web = site.webs[0]
    count = arguments.sockets
    members = await fixtures.in_database(fixtures.sign_up_many, "Idler", _WARM_UP + count)
    async with open_session(site, None, directly=True) as session:
        idle = IdleSockets(session)
        await idle.connect(members[:_WARM_UP])
        before = resident_bytes(web)
        await idle.connect(members[_WARM_UP:])
        cpu_before = cpu_seconds(web)
        await asyncio.sleep(_IDLE_SECONDS)
        spent = cpu_seconds(web) - cpu_before
        sizes = [resident_bytes(web)]
        for _round in range(arguments.rounds):
            await idle.connect(members[_WARM_UP:])
            sizes.append(resident_bytes(web))
        dropped = sum(1 for socket in idle.sockets.values() if socket.closed)

    kb_each = [(size - before) / count / 1000 for size in sizes]
    # The first half of the soak lets the allocator reach its high-water mark.
    settled = sizes[len(sizes) // 2 :]
    growth = (settled[-1] - settled[0]) / (len(settled) - 1) / count
    print(f"MB before: {before / 1e6:.0f}. After each round: {' '.join(f'{size / 1e6:.0f}' for size in sizes)}.")
    print(f"Keeping them open takes {spent / _IDLE_SECONDS:.0%} of a core.")
    return report(
        [
            CheckResult(not dropped, f"{count} sockets, of which {dropped} were dropped."),
            CheckResult(
                max(kb_each) <= _MOST_KB,
                f"{kb_each[0]:.0f} KB each at first, and at most {max(kb_each):.0f} KB in the soak.",
            ),
            CheckResult(
                growth <= _MOST_BYTES_A_RECONNECT, f"{growth:.0f} bytes of growth a reconnect, in its second half."
            ),
        ]
    )
