"""The database, cache, task queue, channel layer and server, and every use of a library's private names.

A module that relies on a private or undocumented name says which, and why. pyproject.toml holds that library to
the minor version that was checked, and a test fails if the name stops working.
"""
