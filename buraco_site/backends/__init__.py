"""The database, cache, task queue and channel layer, and every use of a library's private names."""
