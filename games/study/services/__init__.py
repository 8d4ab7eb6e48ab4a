"""Every write for the daily deal, retries, reviews and uploads."""
