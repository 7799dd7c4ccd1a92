from django.urls import path, re_path

from games.matches import lobby, views
from games.models.tokens import CODE_IN_ROUTE as CODE

urlpatterns = [
    re_path(f"^m/{CODE}/$", views.match_page, name="match"),
    re_path(f"^m/{CODE}/screen/$", views.match_page, {"is_screen": True}, name="match-screen"),
    re_path(rf"^m/{CODE}\.json$", views.match_record, name="match-record"),
    re_path(rf"^m/{CODE}\.csv$", views.match_sheet, name="match-sheet"),
    path("matches/", lobby.match_lobby, name="matches"),
    path("daily/", views.daily_page, name="daily"),
]
