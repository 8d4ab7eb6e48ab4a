"""Every write that follows from a result."""
