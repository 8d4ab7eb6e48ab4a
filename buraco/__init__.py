"""The game of Buraco, with no Django: see `buraco.rules` and `buraco.bots`."""
