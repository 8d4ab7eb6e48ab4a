"""Internal. The players that search: they sample the unseen cards, and play a few plans out on each sample.

Start at `searcher`. Only it, `budget`, `knowledge`, `pool` and `worker` can be imported without loading the kernel.
"""
