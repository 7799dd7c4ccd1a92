from typing import Any

from django.contrib import messages
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import INTERNAL_RESET_SESSION_TOKEN, PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.accounts.forms import PASSWORD_HELP
from games.accounts.password_reset import services as password_reset
from games.common.requests import page_or_form


@page_or_form
def ask_for_link(request: HttpRequest) -> HttpResponse:
    if not password_reset.is_offered():
        return render(request, "accounts/reset.html")
    form = PasswordResetForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/reset.html", {"form": form})
    # The answer is the same either way, so it tells nobody who has an account.
    password_reset.send_links(form.cleaned_data["email"])
    return redirect("reset-sent")


@require_safe
def link_sent(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/reset_sent.html")


class ChoosePassword(PasswordResetConfirmView):
    template_name = "accounts/reset_password.html"

    def get_user(self, uidb64: str) -> Any:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        form.fields["new_password1"].help_text = PASSWORD_HELP
        form.fields["new_password2"].help_text = ""
        return form

    def form_valid(self, form: Any) -> HttpResponse:
        session = self.request.session
        password_reset.finish(form.save(commit=False), keep=session.session_key)
        del session[INTERNAL_RESET_SESSION_TOKEN]
        messages.success(self.request, _("Your password is changed. Sign in with the new one."))
        return redirect("login")
