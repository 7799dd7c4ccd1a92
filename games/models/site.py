import secrets

from django.db import models

from games.rules.money import HIGHEST_LIMIT, MIN_BET


class SiteSettings(models.Model):
    """The operator's choices: one row, or none while the defaults stand. Amounts are cents."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField("site name", max_length=40, default="Tenspot")
    starting_balance = models.BigIntegerField(default=1_000)
    loan_size = models.BigIntegerField(default=500)
    table_limit = models.BigIntegerField(default=1_000_000)
    signup_open = models.BooleanField("allow sign-up", default=True)
    invitation_only = models.BooleanField("sign-up by invitation only", default=False)
    guests_open = models.BooleanField("allow guests", default=True)
    chat_open = models.BooleanField("allow chat", default=True)
    classes_open = models.BooleanField("allow classes", default=True, db_default=True)
    contact = models.TextField(blank=True, default="", db_default="")
    house_rules = models.TextField(blank=True, default="", db_default="")

    class Meta:
        verbose_name = verbose_name_plural = "site settings"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(
                    id=1,
                    starting_balance__range=(0, HIGHEST_LIMIT),
                    loan_size__range=(MIN_BET, HIGHEST_LIMIT),
                    table_limit__range=(MIN_BET, HIGHEST_LIMIT),
                ),
                name="site_settings_in_range",
            )
        ]

    def __str__(self) -> str:
        return "Site settings"

    @property
    def anyone_may_sign_up(self) -> bool:
        return self.signup_open and not self.invitation_only


def new_cookie_suffix() -> str:
    return secrets.token_hex(4)


class CookieSuffix(models.Model):
    """One row: what ends the names of this site's cookies. Changing it signs everyone out."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    text = models.CharField(max_length=8, default=new_cookie_suffix)

    class Meta:
        default_permissions = ()
