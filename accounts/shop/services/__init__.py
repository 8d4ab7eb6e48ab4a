"""Every write to items and presents. Locking a user also locks all that they own."""
