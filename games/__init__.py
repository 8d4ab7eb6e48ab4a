"""Games in the database, and the pages on which they are played."""
