"""Every write to a game's clock."""
