"""A player's matches, as the home page lists them."""

from datetime import datetime

from accounts.models import User
from games.matches import selectors
from games.matches.display.match import ShownMatch


def current_matches(user: User, now: datetime) -> list[ShownMatch]:
    """Those that are running or have just ended. Those that wait for the user come first."""
    shown = [ShownMatch.of(match, user.id) for match in selectors.current_matches_of(user, now)]
    return sorted(shown, key=lambda match: not match.status.is_highlighted)
