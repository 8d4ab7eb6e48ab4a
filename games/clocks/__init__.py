"""Turn timing: deadlines, reminders, timeouts, vacations, outages and the sweep."""
