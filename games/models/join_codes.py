from django.db import models

from games.models.classes import Classroom
from games.models.matches import Match
from games.models.tables import Table


class JoinCode(models.Model):
    """Six characters that lead to a match or a shared table while that is open, or to a class."""

    code = models.CharField(max_length=6, unique=True)
    table = models.OneToOneField(Table, models.CASCADE, null=True, related_name="+")
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="+")
    classroom = models.OneToOneField(Classroom, models.CASCADE, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    @property
    def room(self) -> Table | Match:
        room = self.table or self.match
        assert room is not None
        return room
