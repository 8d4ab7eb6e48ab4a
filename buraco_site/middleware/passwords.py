"""A queue for the forms that hash a password, so that a crowd at the door leaves the processor to the games."""

import asyncio
import re

from buraco_site.middleware.asgi_types import Application, Receive, Scope, Send

AT_ONCE = 2
# A pattern and not the routes' names, since resolving each address would slow every move.
_PASSWORD_FORMS = re.compile(
    r"/accounts/(signup|login|reauthenticate|password/(change|set|reset/key/.+))/"
    r"|/admin/login/"
    r"|/set-up/.+/"
    r"|/settings/delete/",
    re.DOTALL,
)


def hashes_a_password(method: str, path: str) -> bool:
    """Any method but these two may carry a form."""
    return method not in ("GET", "HEAD") and _PASSWORD_FORMS.fullmatch(path) is not None


class PasswordQueueMiddleware:
    """Lets a few such forms in at a time. The rest wait in order, with no thread and no connection.

    They have not reached the rate limits yet, which count each password as wrong until it proves right.
    """

    def __init__(self, application: Application) -> None:
        self._application = application
        self._places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if hashes_a_password(scope["method"], scope["path"]):
            async with self._places:
                await self._application(scope, receive, send)
        else:
            await self._application(scope, receive, send)
