"""Same-cards matches: two to eight people play the same deals against the same computer, each in their own time."""
