"""Users and guests, with four small apps: friends, inbox, shop and wallet. None knows anything of games."""
