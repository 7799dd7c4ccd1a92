from django.urls import path, re_path

from games.history import views
from games.models.tokens import CODE_IN_ROUTE as CODE

urlpatterns = [
    path("history/", views.history, name="history"),
    path("history.csv", views.history_csv, name="history-csv"),
    re_path(f"^rounds/{CODE}/$", views.round_page, name="round"),
    re_path(rf"^rounds/{CODE}\.json$", views.round_record, name="record"),
]
