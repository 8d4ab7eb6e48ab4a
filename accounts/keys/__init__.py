"""Ways back into an account: personal and single-use links, and the offer to keep one's place."""
