"""Why a request about a game can fail, besides the rules."""

from django.utils.translation import gettext as _

from common.errors import RefusedError


class StaleVersionError(RefusedError):
    """The request was made from a page that no longer shows the game as it is."""

    def __init__(self) -> None:
        super().__init__(_("The table had already moved on, so nothing was played twice. This is how it stands now."))


class NotSeatedError(Exception):
    """The user has no seat in this game."""
