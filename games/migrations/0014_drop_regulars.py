from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0013_keep_names")]

    operations = [
        migrations.RemoveField(model_name="table", name="barred_player_ids"),
        migrations.RemoveField(model_name="table", name="regulars"),
    ]
