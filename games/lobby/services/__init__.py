"""Every write to a table. Locks are taken in one order: user, table, game, then wallets."""
