"""Measurements and faults on a whole running site. Each starts its own servers, on free loopback ports."""
