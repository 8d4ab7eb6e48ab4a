"""Let a waiting room have a chat, and keep how far each player has read."""

from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_old_lines_read(apps: Any, schema_editor: BaseDatabaseSchemaEditor) -> None:
    bookmark = apps.get_model("games", "Bookmark")
    people = apps.get_model("games", "Seat").objects.exclude(user=None)
    seats = people.annotate(latest=models.Max("game__chat_lines")).exclude(latest=None)
    bookmark.objects.bulk_create(
        (
            bookmark(game_id=game, reader_id=user, last_read=latest)
            for game, user, latest in seats.values_list("game", "user", "latest")
        ),
        batch_size=1000,
    )
    run_pending_checks(schema_editor)


def drop_waiting_rooms_lines(apps: Any, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("games", "ChatLine").objects.filter(game=None).delete()
    run_pending_checks(schema_editor)


def run_pending_checks(schema_editor: BaseDatabaseSchemaEditor) -> None:
    """PostgreSQL will not alter or index a table while checks on its changed rows wait for the commit."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_hand_arrangement"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("waiting_room", models.UUIDField(null=True)),
                ("last_read", models.PositiveBigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="chatline",
            name="waiting_room",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.AlterField(
            model_name="chatline",
            name="game",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="chat_lines", to="games.game"
            ),
        ),
        migrations.AddConstraint(
            model_name="chatline",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("game__isnull", False), ("waiting_room", None)),
                    models.Q(("game", None), ("waiting_room__isnull", False)),
                    _connector="OR",
                ),
                name="line_is_in_one_room",
            ),
        ),
        migrations.AddField(
            model_name="bookmark",
            name="game",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="bookmarks", to="games.game"
            ),
        ),
        migrations.AddField(
            model_name="bookmark",
            name="reader",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="bookmarks", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="bookmark",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("game__isnull", False), ("waiting_room", None)),
                    models.Q(("game", None), ("waiting_room__isnull", False)),
                    _connector="OR",
                ),
                name="bookmark_is_in_one_room",
            ),
        ),
        migrations.AddConstraint(
            model_name="bookmark",
            constraint=models.UniqueConstraint(fields=("game", "reader"), name="one_bookmark_per_game"),
        ),
        migrations.AddConstraint(
            model_name="bookmark",
            constraint=models.UniqueConstraint(fields=("waiting_room", "reader"), name="one_bookmark_per_waiting_room"),
        ),
        migrations.RunPython(mark_old_lines_read, drop_waiting_rooms_lines),
    ]
