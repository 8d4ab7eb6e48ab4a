"""What a finished game brings: stakes, points, ratings and statistics."""
