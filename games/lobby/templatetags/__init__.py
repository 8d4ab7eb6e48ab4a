"""The lobby's template tags."""
