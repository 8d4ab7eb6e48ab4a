"""Friends, blocks, and who is here."""
