"""How every seat plays during a play-out. Start at `turn`. It never looks at a hidden card.

Much of its time goes on branches that the processor cannot predict. So its busiest loops multiply by a condition, or
join conditions with `&` and `|`, where other code would have an `if`, `and` or `or`.
"""
