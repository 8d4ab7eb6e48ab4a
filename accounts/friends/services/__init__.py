"""Every write to friendships, blocks and presence."""
