"""What tells a host how the site is doing: the health check, metrics and logs."""
