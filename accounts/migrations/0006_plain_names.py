from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts import lookalikes, names


def respell_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give each name plain apostrophes, unless another player has that spelling, and work out its plain key."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    for user_id, name in list(users.order_by("id").values_list("id", "username")):
        fields = {"name_plain_key": names.plain_key_of(name)}
        tidy_name = names.tidy(name)
        key = names.key_of(tidy_name)
        if tidy_name != name and not users.filter(name_key=key).exclude(id=user_id).exists():
            fields |= {"username": tidy_name, "name_key": key, "name_outline": lookalikes.outline(tidy_name)}
        users.filter(id=user_id).update(**fields)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_free_faces"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="name_plain_key",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
        migrations.RunPython(respell_names, migrations.RunPython.noop),
    ]
