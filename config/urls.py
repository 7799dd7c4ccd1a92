from django.contrib import admin
from django.urls import include, path

from games.views import password_reset

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/reset/", password_reset.ask_for_link, name="reset"),
    path("accounts/reset/sent/", password_reset.link_sent, name="reset-sent"),
    path(
        "accounts/reset/<uidb64>/<token>/",
        password_reset.ChoosePassword.as_view(),
        name="reset-password",
    ),
    path("admin/", admin.site.urls),
]

handler400 = "games.views.errors.bad_request"
handler403 = "games.views.errors.forbidden"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
