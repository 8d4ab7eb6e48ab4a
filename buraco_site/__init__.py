"""The Django project: settings, addresses, the command line, and pages that mix areas."""
