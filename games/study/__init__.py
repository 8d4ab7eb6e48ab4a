"""Replays, the coach's reviews, puzzles, the lesson and the daily deal."""
