from accounts.models import User


def change_options(user: User, **changes: object) -> None:
    """Only what was chosen is stored, so that the rest follows the defaults."""
    user.table_options |= changes
    user.save(update_fields=["table_options"])
