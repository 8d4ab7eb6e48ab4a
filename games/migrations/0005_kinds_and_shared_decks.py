"""Store each game's kind, and move each daily deal's secret to a shared deck that is released when its day ends."""

from datetime import UTC, datetime, time, timedelta
from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in_kinds(apps: Any, _schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Every game starts out as practice. Only games with people have a clock, and only daily deals have a day."""
    games = apps.get_model("games", "Game").objects
    games.exclude(clock="").update(kind="people")
    games.exclude(day=None).update(kind="daily")


def make_shared_decks(apps: Any, _schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects
    decks = apps.get_model("games", "SharedDeck").objects
    for daily in apps.get_model("games", "Daily").objects.all():
        midnight = datetime.combine(daily.day + timedelta(days=1), time(), UTC)
        daily.deck = decks.create(root=daily.root, release_at=midnight)
        daily.save(update_fields=["deck"])
        games.filter(day=daily.day).update(shared_deck=daily.deck)


def put_secrets_back(apps: Any, _schema_editor: BaseDatabaseSchemaEditor) -> None:
    for daily in apps.get_model("games", "Daily").objects.select_related("deck"):
        daily.root = daily.deck.root
        daily.save(update_fields=["root"])


def run_pending_checks(_apps: Any, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """PostgreSQL will not alter a table while checks on its changed rows wait for the commit.

    A migration of their own would not get round that, because `restore` runs all of them in one transaction.
    """
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0004_fair_play")]

    operations = [
        migrations.CreateModel(
            name="SharedDeck",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("root", models.CharField(max_length=64)),
                ("release_at", models.DateTimeField(null=True)),
                ("release_after_games", models.PositiveSmallIntegerField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="kind",
            field=models.CharField(default="practice", max_length=16),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="game",
            name="shared_deck",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="games", to="games.shareddeck"
            ),
        ),
        migrations.AddField(
            model_name="daily",
            name="deck",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="daily", to="games.shareddeck"
            ),
        ),
        # Going backwards, the column needs a default until the secrets are back in it.
        migrations.AlterField(model_name="daily", name="root", field=models.CharField(default="", max_length=64)),
        migrations.RunPython(migrations.RunPython.noop, run_pending_checks),
        migrations.RunPython(fill_in_kinds, migrations.RunPython.noop),
        migrations.RunPython(make_shared_decks, put_secrets_back),
        migrations.RunPython(run_pending_checks, migrations.RunPython.noop),
        migrations.RemoveField(model_name="daily", name="root"),
        migrations.AlterField(
            model_name="daily",
            name="deck",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="daily", to="games.shareddeck"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(condition=models.Q(("kind", ""), _negated=True), name="game_has_a_kind"),
        ),
    ]
