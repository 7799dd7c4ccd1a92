from django.urls import path

from games.accounts import views
from games.accounts.password_reset import views as reset

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/guest/", views.play_as_guest, name="guest"),
    path("accounts/switch/", views.switch_player, name="switch"),
    path("accounts/signup/", views.sign_up, name="signup"),
    path("accounts/login/", views.SignInView.as_view(), name="login"),
    path("accounts/logout/", views.sign_out, name="logout"),
    path("accounts/password/", views.ChangePassword.as_view(), name="password"),
    path("accounts/delete/", views.delete_account, name="delete-account"),
    path("accounts/reset/", reset.ask_for_link, name="reset"),
    path("accounts/reset/sent/", reset.link_sent, name="reset-sent"),
    path("accounts/reset/<uidb64>/<token>/", reset.ChoosePassword.as_view(), name="reset-password"),
]
