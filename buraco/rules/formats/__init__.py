"""Internal. Records and positions as JSON, and reading them from files."""
