"""What lets one process be the whole site, with no Redis."""
