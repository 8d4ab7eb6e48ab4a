"""Classes that describe a numpy record, so that numba and mypy read the same declaration."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeAlias, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
"""As a field it is `Annotated` with its type and shape, and as an argument with its type and dimensions."""

SCALARS = {int: np.int64, float: np.float64, bool: np.bool_}


if TYPE_CHECKING:
    _Fields = object
else:

    class _Fields(np.void):
        """Fields as attributes, like `numpy.record` but faster. Hidden from mypy, which would let any name pass."""

        def __getattr__(self, name: str) -> Any:
            try:
                return self[name]
            except ValueError:
                raise AttributeError(name) from None

        def __setattr__(self, name: str, value: Any) -> None:
            self[name] = value


class Struct(_Fields):
    """Compiled code gets a record as one pointer, where each loose array would cost it seven words."""

    @classmethod
    def blank(cls) -> Self:
        return cast("Self", np.zeros(1, dtype_of(cls))[0])  # type: ignore[arg-type]


@cache
def dtype_of(record: type) -> np.dtype[Any]:
    hints = get_type_hints(record, include_extras=True)
    fields = [
        (name, *get_args(hint)[1:]) if get_origin(hint) is Annotated else (name, SCALARS[hint])
        for name, hint in hints.items()
    ]
    return np.dtype((record, np.dtype(fields, align=True)))
