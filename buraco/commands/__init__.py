"""Internal. The subcommands of `buraco` that need no database.

Each module has `HELP`, `add_arguments(parser)` and `run(arguments)`, which returns the exit status.
"""
