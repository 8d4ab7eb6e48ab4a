"""Internal. The play-out kernel: whole deals on integers and bitmasks, compiled by numba.

`layout` describes the data, `engine` has the rules, `policy` chooses the moves with the help of `networks`,
`dealing` makes the samples, and `playouts` runs it all. `variations` finds plans for the search. `jit` is the only
module that touches numba.

Importing a compiled module loads its machine code from the cache, or compiles it the first time. Compiled functions
take and give only numbers and structs, and check no bounds.

Sums of weights must keep their order and grouping. Rounding breaks ties, and everyone who plays a daily deal must
meet the same moves.
"""
