"""What every request passes through: ASGI middleware, and the Django middleware that belongs to no one app."""
