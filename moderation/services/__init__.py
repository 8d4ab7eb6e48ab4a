"""Every act of a moderator. Each checks for a conflict of interest, uses the ordinary services, and is logged."""
