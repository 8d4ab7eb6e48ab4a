"""The statement of coins. The wallet knows nothing of the game, so a mode gets its title here."""

from django import template
from django.utils.translation import gettext

from buraco.rules import MODES
from games.choices import title_of

register = template.Library()

_MODES_BY_TITLE = {mode.title: mode for mode in MODES.values()}


@register.filter
def subject(about: str) -> str:
    """What a transfer was about, in the reader's language."""
    mode = _MODES_BY_TITLE.get(about)
    return title_of(mode) if mode else gettext(about)
