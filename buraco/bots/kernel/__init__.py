"""Internal. The play-out kernel: whole deals on integers and bitmasks, compiled by numba.

Importing one of its compiled modules loads the machine code from the cache, or compiles it the first time. The
functions there take and give only numbers and the records of `layout`, and check no bounds.
"""
