"""What the templates of replays, reviews and the lesson get."""
