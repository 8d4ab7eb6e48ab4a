"""Tables as pages show them. Pages outside the lobby need only these two names."""

from games.lobby.display.tables import ShownTable, tables_of

__all__ = ["ShownTable", "tables_of"]
