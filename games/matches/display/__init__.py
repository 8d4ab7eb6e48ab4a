"""Matches as pages show them."""
