"""Internal. The players that search: they sample the unseen cards, and play a few plans out on each sample.

Start at `searcher`, and go on to `choosing`. Only `searcher`, `budget`, `knowledge`, `pool` and `worker` can be
imported without loading the kernel.
"""
