"""Redis holds nothing that cannot be lost, so the site goes on without it, and never waits for it long."""
