"""Numba's set-up: the decorators that compile the kernel, and a few operations that numba lacks.

Every use of numba's private names is in this module, beside its reason. pyproject.toml bounds numba's version for
their sake, and tests/buraco/bots/kernel/test_jit.py fails if one of them stops working.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from buraco.bots.kernel import cache
from buraco.bots.kernel.structs import SCALARS, Array, Struct, dtype_of

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Compile a function that only other compiled functions call."""
    # Undocumented option: leave out the wrapper for calls from Python, which saves two seconds of compiling.
    return _compile(function, no_cpython_wrapper=True)


def entry_point(function: _Function) -> _Function:
    """Compile a function that Python calls too."""
    return _compile(function)


def inlined(function: _Function) -> _Function:
    """Compile a function as part of its one compiled caller.

    Each compiled function optimises all that it calls over again, so this saves time where the callees are large.
    """
    return cast("_Function", numba.njit(inline="always")(function))


def _compile(function: _Function, **options: Any) -> _Function:
    """Compile the function now, with its annotations as its one signature, and no check for division by zero."""
    # Undocumented option: leave out the wrapper for calls from C, which saves another second.
    options["no_cfunc_wrapper"] = True
    jit = numba.njit(_signature(function), cache=True, error_model="numpy", **options)
    with cache.lock(), cache.checked(function.__name__), _caching_in(cache.folder()):
        return cast("_Function", jit(function))


@contextmanager
def _caching_in(folder: Path) -> Iterator[None]:
    """Point numba's cache at a folder for a moment, by overriding its global setting.

    It has no option for one function's cache. The public way, an environment variable, would also move the cache of
    a program that imports this library.
    """
    previous = numba.config.CACHE_DIR  # type: ignore[attr-defined]
    numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    try:
        yield
    finally:
        numba.config.CACHE_DIR = previous  # type: ignore[attr-defined]


def _signature(function: Callable[..., Any]) -> Any:
    hints = get_type_hints(function, include_extras=True)
    return_type = _numba_type(hints.pop("return"))
    return return_type(*map(_numba_type, hints.values()))


def _numba_type(hint: Any) -> Any:
    if hint is type(None):
        return numba.void
    if get_origin(hint) is tuple:
        return numba.types.Tuple([_numba_type(item) for item in get_args(hint)])  # type: ignore[no-untyped-call]
    if get_origin(hint) is Annotated:
        _array, item, dimensions = get_args(hint)
        return numba.types.Array(numba.from_dtype(item), dimensions, "C")
    if issubclass(hint, Struct):
        return numba.from_dtype(dtype_of(hint))
    return numba.from_dtype(SCALARS[hint])


# Each intrinsic returns its signature and a function that writes its LLVM code.


def _count(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(*arguments)

    return numba.int64(numba.int64), generate


def _lowest(_typing: Any, _mask: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zero_is_undefined = context.get_constant(numba.boolean, False)
        return builder.cttz(*arguments, zero_is_undefined)

    return numba.int64(numba.int64), generate


def _overwrite(_typing: Any, target_type: Any, source_type: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        target, source = arguments
        size = context.get_constant(numba.intp, target_type.size)
        # Internal helper: numba can assign a whole struct only into an array, and we have just a pointer to one.
        cgutils.raw_memcpy(builder, target, source, size, itemsize=1)  # type: ignore[no-untyped-call]
        return context.get_dummy_value()

    return numba.void(target_type, source_type), generate


def _store(_typing: Any, array_type: Any, _start_type: Any, numbers_type: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, start, numbers = arguments
        first = builder.gep(context.make_array(array_type)(context, builder, array).data, [start])
        for index, number_type in enumerate(numbers_type):
            number = context.cast(builder, builder.extract_value(numbers, index), number_type, array_type.dtype)
            builder.store(number, builder.gep(first, [_number(index)]))
        return context.get_dummy_value()

    return numba.void(array_type, numba.int64, numbers_type), generate


def _add_up(_typing: Any, sums_type: Any, terms_type: Any) -> Any:
    (width,) = sums_type.shape
    vector = ir.VectorType(ir.FloatType(), width)
    word = ir.IntType(32)
    words = ir.VectorType(word, width)
    # For each card, its half of a mask and its bit there.
    half = words([card // word.width for card in range(width)])
    bit = words([1 << card % word.width for card in range(width)])

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, terms = arguments
        sums = zeros = vector(None)
        for term in cgutils.unpack_tuple(builder, terms):  # type: ignore[no-untyped-call]
            mask, weight = cgutils.unpack_tuple(builder, term)  # type: ignore[no-untyped-call]
            in_first = builder.insert_element(zeros, builder.fptrunc(weight, ir.FloatType()), _number(0))
            in_all = builder.shuffle_vector(in_first, in_first, words(None))
            halves = builder.bitcast(mask, ir.VectorType(word, 2))
            applies = builder.icmp_signed("==", builder.and_(builder.shuffle_vector(halves, halves, half), bit), bit)
            sums = builder.fadd(sums, builder.select(applies, in_all, zeros))
        start = context.make_array(sums_type)(context, builder, array).data
        builder.store(sums, builder.bitcast(start, vector.as_pointer()), align=4)
        return context.get_dummy_value()

    return numba.void(sums_type, terms_type), generate


def _feed_forward(_typing: Any, network_type: Any, inputs_type: Any) -> Any:
    input_count, levels, width = network_type.typeof("rows").shape
    vector = ir.VectorType(ir.FloatType(), width)

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        network, inputs = arguments
        inputs = context.make_array(inputs_type)(context, builder, inputs).data

        def load(field: str, index: Any) -> Any:
            start = builder.gep(builder.bitcast(network, cgutils.voidptr_t), [_number(network_type.offset(field))])
            return builder.load(builder.gep(builder.bitcast(start, vector.as_pointer()), [index]), align=4)

        rows = []
        for index in range(input_count):
            level = builder.zext(builder.load(builder.gep(inputs, [_number(index)])), ir.IntType(64))
            rows.append(load("rows", builder.add(level, _number(index * levels))))
        sums = _sum_in_pairs(builder, rows)
        zeros = vector(None)
        hidden = builder.select(builder.fcmp_ordered(">", sums, zeros), sums, zeros)
        terms = builder.fmul(hidden, load("outputs", _number(0)))
        # Each pass adds the upper half of the terms to the lower half.
        while (half := terms.type.count // 2) > 0:
            halves = (ir.VectorType(ir.IntType(32), half)(list(range(start, start + half))) for start in (0, half))
            terms = builder.fadd(*(builder.shuffle_vector(terms, terms, indexes) for indexes in halves))
        return builder.fpext(builder.extract_element(terms, _number(0)), ir.DoubleType())

    return numba.float64(network_type, inputs_type), generate


def _number(value: int) -> Any:
    return ir.IntType(64)(value)


def _sum_in_pairs(builder: Any, terms: list[Any]) -> Any:
    """The sum as a tree, whose branches the processor can add at the same time."""
    if len(terms) == 1:
        return terms[0]
    half = len(terms) // 2
    return builder.fadd(_sum_in_pairs(builder, terms[:half]), _sum_in_pairs(builder, terms[half:]))


count = cast("Callable[[int], int]", intrinsic(_count))
"""How many bits are set, and so how many cards a mask holds."""
lowest = cast("Callable[[int], int]", intrinsic(_lowest))
"""The index of the lowest set bit, and so a mask's first card."""
overwrite = cast("Callable[[Struct, Struct], None]", intrinsic(_overwrite))
"""Copy the second struct over the first."""
store = cast("Callable[[Array, int, tuple[int, ...]], None]", intrinsic(_store))
"""Copy a tuple into an array, from an index on. Numba's own loop over a tuple takes a jump for each item."""
add_up = cast("Callable[[Array, tuple[tuple[int, float], ...]], None]", intrinsic(_add_up))
"""Given pairs of a mask and a weight, fill an array with each card's sum of the weights whose masks have it."""
feed_forward = cast("Callable[[Struct, Array], float]", intrinsic(_feed_forward))
"""A `Network`'s output. It uses vector instructions in a fixed order, and so rounds alike on every machine."""
