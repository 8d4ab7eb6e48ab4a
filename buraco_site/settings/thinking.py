"""Where and how long the computer players think."""
