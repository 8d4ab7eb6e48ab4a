"""The errors for text that cannot be read. That for a move which breaks a rule is in `refusals`."""

_LONGEST_QUOTE = 40


class NotationError(ValueError):
    """Text that is not a card, a move or the name of a mode."""


class RecordError(ValueError):
    """A record that cannot be read: `place` says where and `cause` says why."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause

    def within(self, place: str) -> "RecordError":
        """The same error, with an outer place put in front."""
        return RecordError(self.cause, f"{place}, {self.place}" if self.place else place)


def quote(value: object) -> str:
    """Someone's input, cut short and with control characters escaped, for use in a message."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return repr(text)
