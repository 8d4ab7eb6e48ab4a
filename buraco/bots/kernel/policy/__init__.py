"""How every seat plays during a play-out. Start at `turn`. It never looks at a hidden card."""
