"""The computer's turns, and hints."""
