"""What shared tables, races and matches store alike."""

from django.db import models

from games.models.accounts import FORMER_PLAYER


class ClosedBy(models.TextChoices):
    HOST = "host"
    STAFF = "staff"
    IDLENESS = "idleness"


class Member(models.Model):
    """One player in one room. The row outlives their sign-in, so results keep their names."""

    player_id: int

    # No two in a room look alike. It is blank once the player has deleted their data.
    name = models.CharField(max_length=160, blank=True)
    is_named_by_host = models.BooleanField(default=False)
    is_name_hidden = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        """The name that everyone in the room sees."""
        return f"Player {self.pk}" if self.is_name_hidden else self.name_for_host

    @property
    def name_for_host(self) -> str:
        return self.name or FORMER_PLAYER
