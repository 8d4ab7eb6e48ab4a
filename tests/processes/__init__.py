"""The site as real processes: servers, workers and sockets."""
