"""Internal. The players that search: they sample the unseen cards, and play a few plans out on each sample.

Only `searcher`, `budget` and `knowledge` can be imported without loading the kernel.
"""
