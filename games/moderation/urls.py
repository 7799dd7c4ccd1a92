from django.urls import path, re_path

from games.models.tokens import CODE_IN_ROUTE as CODE
from games.moderation import views

urlpatterns = [
    re_path(f"^t/{CODE}/report/$", views.mute_or_report, name="mute-or-report"),
    path("accounts/notice/", views.read_notice, name="read-notice"),
    path("accounts/suspension/", views.suspension, name="suspension"),
]
