"""Checks that go across every app: routes, malformed input, races, rate limits, query counts and languages."""
