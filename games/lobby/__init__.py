"""Tables that are filling. A table becomes a game when everyone is seated and agreed."""
