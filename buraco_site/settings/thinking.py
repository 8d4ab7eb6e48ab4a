"""Where the computer players think."""

from buraco_site import environment

# For each process that serves the thinking queue. Each holds the compiled kernel, and starts when it is first wanted.
THINKING_PROCESSES = environment.whole_number("BURACO_THINKING_PROCESSES", 1)
# How many searches may be running or waiting there. The next is played at a cheaper level.
THINKING_ROOM = 4 * THINKING_PROCESSES

CELERY_TASK_QUEUES = {name: {"exchange": name, "routing_key": name} for name in ("celery", "thinking")}
CELERY_TASK_ROUTES = {
    task: {"queue": "thinking"}
    for task in ("games.search", "games.advise", "games.review", "games.why", "games.warm_up")
}
