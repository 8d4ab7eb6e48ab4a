"""Internal. The players that follow rules of thumb: easy, medium and the fallback. Start at `players`."""
