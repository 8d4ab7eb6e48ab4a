"""HTTP only: read the request, call a service, show the result."""
