from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_moderation"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitesettings",
            name="contact",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="sitesettings",
            name="house_rules",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]
