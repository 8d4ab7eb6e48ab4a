"""Classes that describe a numpy record, so that numba and mypy read the same declaration."""

from functools import cache
from typing import Annotated, Any, Self, TypeAlias, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
"""As a field it is `Annotated` with its type and shape, and as an argument with its type and dimensions."""

SCALARS = {int: np.int64, float: np.float64, bool: np.bool_}


class Record(np.void):
    """Compiled code gets a record as one pointer, where each loose array would cost it seven words."""

    # `numpy.record` does the same at ten times the cost.
    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except ValueError:
            raise AttributeError(name) from None

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    @classmethod
    def blank(cls) -> Self:
        return cast("Self", np.zeros(1, (cls, dtype_of(cls)))[0])


@cache
def dtype_of(record: type[Record]) -> np.dtype[Any]:
    hints = get_type_hints(record, include_extras=True)
    fields = [
        (name, *get_args(hint)[1:]) if get_origin(hint) is Annotated else (name, SCALARS[hint])
        for name, hint in hints.items()
    ]
    return np.dtype(fields, align=True)
