"""Nudging, proposing and answering."""
