"""Every write that starts, advances or ends a game."""
