"""Declares a numpy structured type as a class, so that numba and mypy read the same declaration."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeAlias, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
"""As a field it is `Annotated` with its item type and shape, and as an argument with its item type and dimensions."""

SCALARS = {int: np.int64, float: np.float64, bool: np.bool_}
_CACHE_LINE = 64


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
    """A block of named fields. Compiled code gets it as one pointer, where each loose array would cost seven words."""

    @classmethod
    def blank(cls) -> Self:
        """A new struct, filled with zeros. It starts on a line of the processor's cache, as a network's rows should."""
        dtype = dtype_of(cls)  # type: ignore[arg-type]
        memory = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return cast("Self", memory[start : start + dtype.itemsize].view(dtype)[0])


@cache
def dtype_of(struct: type) -> np.dtype[Any]:
    fields: list[Any] = []
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if get_origin(hint) is Annotated:
            _array, item, shape = get_args(hint)
            fields.append((name, dtype_of(item) if issubclass(item, Struct) else item, shape))
        elif issubclass(hint, Struct):
            fields.append((name, dtype_of(hint)))
        else:
            fields.append((name, SCALARS[hint]))
    return np.dtype((struct, np.dtype(fields, align=True)))
