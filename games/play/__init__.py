"""Starting a game, making moves, dealing and finishing, and the table page."""
