"""Replays, the coach's reviews, the lesson and the daily deal."""
