from django.urls import path, re_path

from games.models.tokens import CODE_IN_ROUTE as CODE
from games.tables import lobby, views

urlpatterns = [
    re_path(f"^t/{CODE}/$", views.shared_table, name="table"),
    re_path(f"^t/{CODE}/sit/$", views.sit_as_guest, name="sit-as-guest"),
    path("tables/", lobby.lobby, name="lobby"),
    path("computer/", lobby.play_with_computer, name="computer"),
]
