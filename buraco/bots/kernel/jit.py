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

_STEPS_A_UNIT = 64
"""`add_up` counts in these, so that twice as many sums fit in a vector. They must stay within 512 of 0."""


def compiled(function: _Function) -> _Function:
    """Compile a function that only other compiled functions call. Each call is inlined, which saves a tenth."""
    # Undocumented option: leave out the wrapper for calls from Python, which saves two seconds of compiling.
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def not_inlined(function: _Function) -> _Function:
    """The same, for a large function with several callers."""
    return _compile(function, no_cpython_wrapper=True)


def entry_point(function: _Function) -> _Function:
    """Compile a function that Python calls too."""
    return _compile(function)


def inlined(function: _Function) -> _Function:
    """Compile a function only as part of its callers, and so for whatever types they give it.

    Each compiled function optimises all that it calls over again, so this saves time where the callees are large.
    """
    return cast("_Function", numba.njit(inline="always")(function))


def _compile(function: _Function, **options: Any) -> _Function:
    """Compile the function now, with its annotations as its one signature, and no check for division by zero."""
    # Undocumented option: leave out the wrapper for calls from C, which saves another second.
    options["no_cfunc_wrapper"] = True
    # Undocumented option: count no references to arrays, since the kernel makes none.
    options["_nrt"] = False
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
        for index, number in enumerate(_cast_each(context, builder, numbers_type, numbers, array_type.dtype)):
            builder.store(number, builder.gep(first, [_number(index)]))
        return context.get_dummy_value()

    return numba.void(array_type, numba.int64, numbers_type), generate


def _add_up(_typing: Any, sums_type: Any, terms_type: Any) -> Any:
    (width,) = sums_type.shape
    word = ir.IntType(16)
    words = ir.VectorType(word, width)
    indexes = ir.VectorType(ir.IntType(32), width)
    # For each card, its quarter of a mask and its bit there.
    quarter = indexes([card // word.width for card in range(width)])
    bit = words([1 << card % word.width for card in range(width)])

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, terms = arguments
        sums = zeros = words(None)
        for term in cgutils.unpack_tuple(builder, terms):  # type: ignore[no-untyped-call]
            mask, weight = cgutils.unpack_tuple(builder, term)  # type: ignore[no-untyped-call]
            steps = builder.fptosi(builder.fmul(weight, weight.type(_STEPS_A_UNIT)), word)
            in_first = builder.insert_element(zeros, steps, _number(0))
            in_all = builder.shuffle_vector(in_first, in_first, indexes(None))
            quarters = builder.bitcast(mask, ir.VectorType(word, width // word.width))
            bits = builder.and_(builder.shuffle_vector(quarters, quarters, quarter), bit)
            sums = builder.add(sums, builder.select(builder.icmp_signed("==", bits, bit), in_all, zeros))
        floats = ir.VectorType(ir.FloatType(), width)
        sums = builder.fmul(builder.sitofp(sums, floats), floats([1 / _STEPS_A_UNIT] * width))
        start = context.make_array(sums_type)(context, builder, array).data
        builder.store(sums, builder.bitcast(start, floats.as_pointer()), align=4)
        return context.get_dummy_value()

    return numba.void(sums_type, terms_type), generate


def _sum_first_rows(_typing: Any, sums_type: Any, network_type: Any, levels_type: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, network, levels = arguments
        sums = _sum_of_rows(builder, network_type, network, 0, _cast_each(context, builder, levels_type, levels))
        start = context.make_array(sums_type)(context, builder, array).data
        builder.store(sums, builder.bitcast(start, sums.type.as_pointer()), align=2)
        return context.get_dummy_value()

    return numba.void(sums_type, network_type, levels_type), generate


def _feed_forward(_typing: Any, sums_type: Any, network_type: Any, levels_type: Any) -> Any:
    input_count, _levels, width = network_type.typeof("rows").shape
    wide = ir.VectorType(ir.IntType(32), width)

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, network, levels = arguments
        indexes = _cast_each(context, builder, levels_type, levels)
        sums = _sum_of_rows(builder, network_type, network, input_count - len(indexes), indexes)
        start = context.make_array(sums_type)(context, builder, array).data
        sums = builder.add(sums, builder.load(builder.bitcast(start, sums.type.as_pointer()), align=2))
        zeros = sums.type(None)
        hidden = builder.select(builder.icmp_signed(">", sums, zeros), sums, zeros)
        outputs = builder.load(_field(builder, network_type, network, "outputs", sums.type), align=2)
        terms = builder.mul(builder.sext(hidden, wide), builder.sext(outputs, wide))
        total_type = ir.FunctionType(wide.element, [wide])
        total = builder.module.declare_intrinsic(f"llvm.vector.reduce.add.v{width}i32", fnty=total_type)
        return builder.sext(builder.call(total, [terms]), ir.IntType(64))

    return numba.int64(sums_type, network_type, levels_type), generate


def _cast_each(context: Any, builder: Any, numbers_type: Any, numbers: Any, new_type: Any = numba.int64) -> list[Any]:
    return [
        context.cast(builder, builder.extract_value(numbers, index), number_type, new_type)
        for index, number_type in enumerate(numbers_type)
    ]


def _sum_of_rows(builder: Any, network_type: Any, network: Any, first_input: int, levels: list[Any]) -> Any:
    _input_count, level_count, width = network_type.typeof("rows").shape
    row_type = ir.VectorType(ir.IntType(16), width)
    rows = _field(builder, network_type, network, "rows", row_type)
    sums = row_type(None)
    for index, level in enumerate(levels, first_input):
        row = builder.gep(rows, [builder.add(level, _number(index * level_count))])
        sums = builder.add(sums, builder.load(row, align=2))
    return sums


def _field(builder: Any, struct_type: Any, struct: Any, name: str, item_type: Any) -> Any:
    start = builder.gep(builder.bitcast(struct, cgutils.voidptr_t), [_number(struct_type.offset(name))])
    return builder.bitcast(start, item_type.as_pointer())


def _number(value: int) -> Any:
    return ir.IntType(64)(value)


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
sum_first_rows = cast("Callable[[Array, Struct, tuple[int, ...]], None]", intrinsic(_sum_first_rows))
"""Fill an array with the sum of the rows that a `Network`'s first inputs pick."""
feed_forward = cast("Callable[[Array, Struct, tuple[int, ...]], int]", intrinsic(_feed_forward))
"""A `Network`'s output, given that sum and its last inputs."""
