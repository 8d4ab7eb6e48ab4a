"""Choosing the rules of a game, saying how they differ from their mode, and saving a family's own."""
