"""How a player likes the table."""

from dataclasses import dataclass, fields
from typing import Self

from accounts.models import User


@dataclass(frozen=True)
class TableOptions:
    sort: str = ""
    """`suit` or `rank`. Empty leaves it to the mode."""
    speed: str = "normal"
    """How quickly the others' turns are acted out: `slow`, `normal`, `fast` or `off`."""
    ask_first: bool = True
    go_to_next: bool = False
    """Whether a discard in a day game leads straight to the next game that waits."""
    large_cards: bool = False
    four_colours: bool = False
    sound: bool = False
    shortcuts: bool = True

    @classmethod
    def of(cls, user: object) -> Self:
        stored = user.table_options if isinstance(user, User) else {}
        return cls(**{field.name: stored[field.name] for field in fields(cls) if field.name in stored})


def change_options(user: User, **changes: object) -> None:
    """Store these options. Only what was chosen is stored, so that the rest follows the defaults."""
    user.table_options |= changes
    user.save(update_fields=["table_options"])
