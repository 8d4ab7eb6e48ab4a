"""Plumbing that every app shares. It has no models, and knows nothing of players or games."""
