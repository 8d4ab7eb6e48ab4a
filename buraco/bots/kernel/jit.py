"""Compiling: a function's annotations are its one signature. Also three things that numba has no word for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from numba.core import cgutils
from numba.extending import intrinsic

from buraco.bots.kernel import cache
from buraco.bots.kernel.structs import SCALARS, Struct, dtype_of

_Function = TypeVar("_Function", bound=Callable[..., Any])
# The kernel allocates nothing, so it goes without reference counts.
_LEAN: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: _Function) -> _Function:
    """For a function that only other compiled functions call."""
    return _compile(function, no_cpython_wrapper=True)


def entry_point(function: _Function) -> _Function:
    """For a function that Python calls too."""
    return _compile(function)


def _compile(function: _Function, **options: Any) -> _Function:
    hints = {name: _numba_type(hint) for name, hint in get_type_hints(function, include_extras=True).items()}
    signature = hints.pop("return")(*hints.values())
    jit = numba.njit(signature, cache=True, error_model="numpy", **_LEAN, **options)
    # The kernel's loops are so short that vectorising them only slows them.
    with cache.lock(), _configured(CACHE_DIR=str(cache.folder()), LOOP_VECTORIZE=0):
        return cast("_Function", jit(function))


@contextmanager
def _configured(**values: object) -> Iterator[None]:
    """Numba's settings are global, and a program that imports us may have its own."""
    theirs = {name: getattr(numba.config, name) for name in values}
    vars(numba.config).update(values)
    try:
        yield
    finally:
        vars(numba.config).update(theirs)


def _numba_type(hint: Any) -> Any:
    if hint is type(None):
        return numba.void
    if get_origin(hint) is tuple:
        return numba.types.Tuple([_numba_type(item) for item in get_args(hint)])  # type: ignore[no-untyped-call]
    if get_origin(hint) is Annotated:
        _array, item, dimensions = get_args(hint)
        return numba.types.Array(numba.from_dtype(item), dimensions, "C")
    return numba.from_dtype(dtype_of(hint) if issubclass(hint, Struct) else SCALARS[hint])


def _count(_typing: Any, _mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, values: builder.ctpop(*values)


def _lowest(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(*values, cgutils.false_bit)

    return numba.int64(numba.int64), generate


def _overwrite(_typing: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        size = context.get_constant(numba.intp, target.size)
        cgutils.raw_memcpy(builder, values[0], values[1], size, 1)  # type: ignore[no-untyped-call]
        return context.get_dummy_value()

    return numba.void(target, source), generate


count = cast("Callable[[int], int]", intrinsic(_count))
"""How many bits are set."""
lowest = cast("Callable[[int], int]", intrinsic(_lowest))
"""The index of the lowest set bit."""
overwrite = cast("Callable[[Struct, Struct], None]", intrinsic(_overwrite))
"""Copy the second record over the first."""
