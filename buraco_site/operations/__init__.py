"""What a host needs to keep the site running."""
