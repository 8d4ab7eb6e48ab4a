"""Leaderboards, and each player's record."""
