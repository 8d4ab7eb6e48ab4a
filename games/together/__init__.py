"""What a game's players arrange among themselves: nudges, a time to meet, and an early end."""
