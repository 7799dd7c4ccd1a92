from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_course"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="computers",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="computer_deadline",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="computers",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("computer_deadline__isnull", False)),
                fields=["computer_deadline"],
                name="computers_due",
            ),
        ),
    ]
