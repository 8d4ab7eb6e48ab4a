from moderation.admin import controls, log, queue, subjects

__all__ = ["controls", "log", "queue", "subjects"]
