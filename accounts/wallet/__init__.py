"""Play money, as a double-entry ledger of integers."""
