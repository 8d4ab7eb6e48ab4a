"""Tables as pages show them. Pages outside the lobby need only these names."""

from games.lobby.display.closings import closings_of
from games.lobby.display.tables import ShownTable, tables_of

__all__ = ["ShownTable", "closings_of", "tables_of"]
