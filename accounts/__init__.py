"""People. This app knows nothing of games."""
