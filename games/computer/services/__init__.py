"""What the computer does, and the queue on which it searches."""
