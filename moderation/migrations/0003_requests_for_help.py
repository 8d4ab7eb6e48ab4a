import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0002_name_language_and_bets"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="report",
            name="kind",
            field=models.CharField(
                choices=[
                    ("player", "A player"),
                    ("chat", "A chat message"),
                    ("note", "A present’s note"),
                    ("game", "A game"),
                    ("appeal", "An appeal"),
                    ("help", "Help signing in"),
                ],
                max_length=8,
                verbose_name="kind",
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="reporter",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reports_made",
                to=settings.AUTH_USER_MODEL,
                verbose_name="from",
            ),
        ),
    ]
