"""Cosmetic items, bought with coins and given as presents."""
