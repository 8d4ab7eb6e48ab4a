"""Internal. Lets the game's words be translated without the game importing Django."""

from gettext import NullTranslations
from typing import Protocol


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


_translations: Translations = NullTranslations()


def use(translations: Translations) -> None:
    """Route every message through `translations`. The site passes Django's."""
    global _translations  # noqa: PLW0603
    _translations = translations


def gettext(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _translations.ngettext(singular, plural, number)


def gettext_noop(message: str) -> str:
    """Mark a message for extraction; it is translated where it is shown."""
    return message
