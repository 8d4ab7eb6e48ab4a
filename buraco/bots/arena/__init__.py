"""Internal. Measuring one bot against another: duels, external bots, and the protocol that those speak."""
