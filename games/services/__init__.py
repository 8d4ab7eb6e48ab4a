"""Every write to a game. Views, tasks and the admin all come through here."""
