"""What players and directors type."""
